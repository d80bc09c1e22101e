import type { ComponentChildren } from "preact";

/** A table of figures, which scrolls by itself where it is wider than the screen. */
export function ScrollingTable({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="scrolls-sideways" aria-label={label} tabIndex={0}>
      <table class="figures">{children}</table>
    </section>
  );
}
