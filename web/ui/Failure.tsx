import type { ComponentChildren } from "preact";

/** An error that a screen reader announces at once. Without a text it renders nothing. */
export function Failure({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="failure" role="alert">
      {children}
    </p>
  ) : null;
}
