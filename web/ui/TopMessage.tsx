import "./top-message.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** More characters than this do not fit beside the tabs of the narrowest phone. */
const LONG = 50;

interface TopMessageProps {
  text: string | null;
  class: string;
  role?: "alert";
  /** Shown in place of the plain text. */
  children?: ComponentChildren;
}

/** The messages that have a text, the newest last. Only that one shows, since they share a place. */
const standing: HTMLElement[] = [];

function showNewest(): void {
  for (const message of standing)
    message.toggleAttribute("data-covered", message !== standing.at(-1));
}

/** A passing message that covers nothing of the game. It stays mounted, for screen readers. */
export function TopMessage({ text, role, children, ...props }: TopMessageProps) {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const message = element.current;
    if (!message || !text) return;
    standing.push(message);
    showNewest();
    return () => {
      standing.splice(standing.indexOf(message), 1);
      showNewest();
    };
  }, [text]);

  return (
    <p
      ref={element}
      class={`top-message ${props.class}`}
      role={role}
      data-long={(text?.length ?? 0) > LONG || undefined}
    >
      {children ?? text}
    </p>
  );
}
