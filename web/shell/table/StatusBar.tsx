import type { ComponentChildren } from "preact";
import type { StatusLine } from "./status";

interface StatusBarProps {
  line: StatusLine;
  /** Why the last click did nothing. */
  saying: string | null;
  /** Whether the table waits for the viewer. */
  mine?: boolean;
  clock?: ComponentChildren;
  buttons?: ComponentChildren;
  /** Notes, each on a line of its own. */
  children?: ComponentChildren;
}

export function StatusBar({ line, saying, mine, ...parts }: StatusBarProps) {
  return (
    <div class="table-status" data-mine={mine || undefined}>
      <div class="table-words">
        <p role="status">
          <strong>{line.headline}</strong> <span>{line.detail}</span>
        </p>
        {parts.clock}
        <p class="table-saying" role="alert">
          {saying}
        </p>
      </div>
      <div class="table-commands">{parts.buttons}</div>
      {parts.children}
    </div>
  );
}
