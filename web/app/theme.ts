import { getPreference, setPreference } from "../ui/preferences";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Fired at the window, for canvases and other code that paints without the style sheet. */
export const THEME_CHANGE = "themechange";

/** Keeps the root's `data-theme`, which the styles select by, in step with the system's theme. */
export function followTheme(): void {
  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
}

/** `light`, `dark`, or `system`. */
export function chooseTheme(theme: string): void {
  setPreference("theme", theme);
  applyTheme();
}

function applyTheme(): void {
  const chosen = getPreference("theme");
  const dark = chosen === "dark" || (chosen !== "light" && systemIsDark.matches);
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  // An installed app's title bar has this colour.
  const page = getComputedStyle(document.documentElement).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", page);
  dispatchEvent(new Event(THEME_CHANGE));
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
