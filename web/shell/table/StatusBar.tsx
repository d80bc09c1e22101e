import type { ComponentChildren } from "preact";
import { sentence } from "../api";
import type { Sitting } from "./sitting";
import type { StatusLine } from "./status";

interface StatusBarProps {
  sitting: Sitting;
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

export function StatusBar({ sitting, line, saying, mine, ...parts }: StatusBarProps) {
  const { game, live, state } = sitting;
  const last = state.status === "playing" && game.log(live.view).at(-1);
  return (
    <div class="table-status" data-mine={mine || undefined}>
      <div class="table-words">
        <p role="status">
          <span class="unseen">{last && `Last move ${last.text}. `}</span>
          <strong>{line.headline}</strong> <span>{line.detail}</span>
        </p>
        {parts.clock}
        <p class="table-saying" role="alert">
          {saying && sentence(game.reword?.(saying) ?? saying)}
        </p>
      </div>
      <div class="table-commands">{parts.buttons}</div>
      {parts.children}
    </div>
  );
}
