import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** How long a screen may take to load and grow to where it was scrolled. */
const RESTORE_MS = 3000;

export function navigate(path: string, how: "push" | "replace" = "push"): void {
  if (how === "push") history.replaceState({ top: scrollY }, "");
  history[how === "push" ? "pushState" : "replaceState"](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** The browser would do this before the screen has been drawn, while the page is too short. */
function restoreScroll(top: number): void {
  const { href } = location;
  const observer = new ResizeObserver(() => location.href === href && scrollTo({ top }));
  const stop = () => observer.disconnect();
  observer.observe(document.body);
  setTimeout(stop, RESTORE_MS);
  for (const gesture of ["pointerdown", "wheel", "keydown"])
    addEventListener(gesture, stop, { once: true });
}

export function usePath(): string {
  const [path, setPath] = useState(location.pathname);
  useLayoutEffect(() => {
    function follow({ state }: PopStateEvent): void {
      setPath(location.pathname);
      if (state?.top) restoreScroll(state.top);
    }
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return path;
}

/** Moves the focus to each new screen, so that a screen reader starts there as on a page load. */
export function useFocusOnNavigation(path: string): void {
  const first = useRef(true);
  useEffect(() => {
    if (first.current) {
      first.current = false;
      return;
    }
    function follow(): void {
      const main = document.querySelector("main");
      if (!main) return;
      watch.disconnect();
      if (main.contains(document.activeElement)) return;
      main.tabIndex = -1;
      main.focus({ preventScroll: true });
    }
    const watch = new MutationObserver(follow);
    watch.observe(document.body, { childList: true, subtree: true });
    follow();
    return () => watch.disconnect();
  }, [path]);
}

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} · Parlor` : "Parlor";
  }, [title]);
}

interface LinkProps {
  href: string;
  class?: string;
  /** Whether this link leads to the screen that is shown. */
  current?: boolean;
  children: ComponentChildren;
}

/** A link within the page. With a modifier key it opens as any link does. */
export function Link(props: LinkProps) {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
  }
  return (
    <a
      href={props.href}
      class={props.class}
      aria-current={props.current ? "page" : undefined}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}

/** Renders `<link>text</link>` in a message. */
export function linkTo(href: string) {
  return (text: ComponentChildren) => <Link href={href}>{text}</Link>;
}
