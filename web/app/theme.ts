import { getPreference, setPreference } from "../ui/preferences";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Sent to the window, for whatever paints without the style sheet. */
export const THEME_CHANGE = "themechange";

/** Keeps `data-theme` on the root, by which the styles go. */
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
  dispatchEvent(new Event(THEME_CHANGE));
}

/** Whether things should jump to their places. */
export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
