import "./study-table.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Rules, Schemas } from "../../api/types";
import { View } from "../../api/view";
import type { GameModule } from "../../app/game";
import { playerName } from "../../i18n/format";
import { TopMessage } from "../../ui/TopMessage";
import type { Mark } from "../reviews/MarkBadge";

/** A game that is at no table, as the server sends it for a drill or an analysis. */
export type BoardState = Pick<
  Schemas["Analysis"],
  "seats" | "options" | "seat" | "events" | "actions"
>;

const NONE = [] as const;

export function seatName(game: GameModule, rules: Rules, seat: number): string {
  return game.analysis?.seatName?.(seat) ?? rules.roles[seat] ?? "";
}

/** The board's view, in which a seat without a player has its role in the reader's language. */
export function useBoardView({ events }: BoardState, rules: Rules, game: GameModule): View {
  return useMemo(() => {
    function translate(name = ""): string {
      const seat = rules.roleTags.indexOf(name);
      return seat < 0 ? name : seatName(game, rules, seat);
    }
    const isName = (event: Schemas["Event"]) =>
      event["@prop"] === "name" && event["@src"].startsWith("Player@");
    return new View().after(
      events.map((event) => (isName(event) ? { ...event, "@nv": translate(event["@nv"]) } : event)),
    );
  }, [events]);
}

export function namesIn(view: View, seats: number): string[] {
  return Array.from({ length: seats }, (_, seat) =>
    playerName(view.find(`Player@${seat}`)?.get("name") ?? ""),
  );
}

interface StudyTableProps {
  game: GameModule;
  board: BoardState;
  view: View;
  nearSeat: number;
  /** The action that is on its way to the server. */
  pending: string | null;
  /** Whether the viewer has answered, and may only look. */
  isClosed?: boolean;
  marks?: readonly Mark[] | undefined;
  message: string | null;
  act(action: string): void;
  explainCannotAct(): void;
  showMessage(sentence: string | null): void;
  /** Shown below the board. */
  children?: ComponentChildren;
}

/** The players and the game's own board, in the layout of a review. */
export function StudyTable({
  game,
  board,
  view,
  isClosed = false,
  marks,
  message,
  children,
  ...props
}: StudyTableProps) {
  return (
    <div class="review-table">
      {game.seating !== "within" && (
        <div class="review-seats">
          {namesIn(view, board.seats).map((name, seat) => (
            <div key={seat} class="seat" data-active={seat === board.seat || undefined}>
              <span class="seat-mark">
                <game.SeatMark seat={seat} />
              </span>
              <span class="seat-who">
                <bdi class="seat-name">{name}</bdi>
              </span>
              <span class="seat-holdings">
                {game.Holdings && <game.Holdings view={view} seat={seat} />}
              </span>
            </div>
          ))}
        </div>
      )}
      <div class="review-board">
        <game.Board
          {...props}
          {...(marks && { marks })}
          view={view}
          isPast={isClosed}
          results={null}
          standingOrders={NONE}
          options={board.options}
          seat={board.seat}
          actions={isClosed || props.pending !== null ? NONE : board.actions}
          unattended
          command={props.explainCannotAct}
        />
        <TopMessage class="review-flash" role="alert" text={message} />
      </div>
      {children}
    </div>
  );
}
