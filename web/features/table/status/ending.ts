import type { TableState } from "../../../api/types";
import type { View } from "../../../api/view";
import type { GameModule } from "../../../app/game";
import { t } from "../locales";
import { nameOf, namesOf, sharesDevice } from "../seats";
import { seatInfoOf } from "../tableInfo";
import type { StatusLine } from "./statusLine";

/** The endings that come from a player's command or the clock, and not from the game's rules. */
const ENDINGS: Record<string, () => string> = {
  resignation: () => t("by resignation"),
  agreement: () => t("by agreement"),
  timeout: () => t("on time"),
};

/** The ending of an imported game whose record stops before the game does. */
const UNFINISHED = "unfinished";

export function endLine(state: TableState, view: View, game: GameModule): StatusLine {
  const ending = state.ending ?? "";
  if (ending === UNFINISHED)
    return { headline: t("Unfinished"), detail: t("The record stops before the end") };
  const isDrawn = state.results?.every(({ result }) => result === "draw");
  const detail =
    ending === "timeout" && isDrawn
      ? t("time ran out, but the opponent could not have won")
      : (ENDINGS[ending]?.() ?? game.describeEnding(ending, view));
  if (state.seats.length === 1)
    return { headline: t("{name} finishes", { name: nameOf(state, 0) }), detail };
  const winner = state.results?.find(({ result }) => result === "win")?.seat;
  const sharers = state.results?.filter(({ result }) => result === "draw") ?? [];
  if (winner === undefined && sharers.length < state.seats.length) {
    const seats = sharers.map(({ seat }) => seat);
    return { headline: t("{names} share the win", { names: namesOf(state, seats) }), detail };
  }
  if (winner === undefined) return { headline: t("Drawn"), detail };
  const name = nameOf(state, winner);
  if (seatInfoOf(view, winner).absent === "resigned")
    return { headline: t("The bot in {name}'s seat wins", { name }), detail };
  const isViewer = winner === state.seat && !sharesDevice(state);
  return { headline: isViewer ? t("You win") : t("{name} wins", { name }), detail };
}

export function abortLine({ ending }: TableState): StatusLine {
  const lines: Record<string, StatusLine> = {
    cancelled: {
      headline: t("Table cancelled"),
      detail: t("Its host called it off, and it has no result."),
    },
    declined: {
      headline: t("Invitation declined"),
      detail: t("The invited player did not want to play."),
    },
    expired: { headline: t("Table expired"), detail: t("Its seats were not all taken in time.") },
    no_show: { headline: t("Forfeited"), detail: t("Not everybody came to the table in time.") },
    adjudicated: {
      headline: t("Game adjudicated"),
      detail: t("The organiser has set its result."),
    },
    organiser: { headline: t("Game aborted"), detail: t("The tournament's organiser ended it.") },
    operator: {
      headline: t("Game aborted"),
      detail: t("This server's operator ended it. It has no result, and changes no rating."),
    },
  };
  return lines[ending ?? ""] ?? { headline: t("Game aborted"), detail: t("It has no result.") };
}
