import "./top-message.css";
import type { ComponentChildren } from "preact";

/** More characters than this do not fit beside the tabs of the narrowest phone. */
const LONG = 50;

interface TopMessageProps {
  text: string | null;
  class: string;
  role?: "alert";
  /** Shown in place of the plain text. */
  children?: ComponentChildren;
}

/** A passing message that covers nothing of the game. It stays mounted, for screen readers. */
export function TopMessage({ text, role, children, ...props }: TopMessageProps) {
  return (
    <p
      class={`top-message ${props.class}`}
      role={role}
      data-long={(text?.length ?? 0) > LONG || undefined}
    >
      {children ?? text}
    </p>
  );
}
