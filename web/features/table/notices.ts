import type { TableState } from "../../api/types";
import { formatDuration } from "../../i18n/format";
import { t } from "./locales";
import { nameOf, sharesDevice } from "./seats";
import type { TableNotice } from "./tableInfo";

/** Null for a kind that this page does not know. */
export function noticeText({ kind, seat, length }: TableNotice, state: TableState): string | null {
  const own = seat !== null && seat === state.seat && !sharesDevice(state);
  const name = nameOf(state, seat ?? 0);
  const time = formatDuration(length);
  const texts: Record<string, string> = {
    downtime: t("The server was away for {time}. No clock was charged for that.", { time }),
    clock_step: t("The server's clock was set. No player's clock was charged for that."),
    pause: t("The game was paused."),
    halt: t("The organiser paused the game."),
    time_limit: t("The round's time is up. This hand is finished, and one more is played."),
    resume: t("The game went on after a pause of {time}.", { time }),
    timeout: own
      ? t("You ran out of time, and a move was made for you.")
      : t("{name} ran out of time, and a move was made for them.", { name }),
    stand_in: own
      ? t("You ran out of time again, so a bot stands in for you.")
      : t("{name} ran out of time again, so a bot stands in for them.", { name }),
    return: own ? t("You came back to the table.") : t("{name} came back to the table.", { name }),
    resign: own
      ? t("You resigned. A bot finishes the game for you.")
      : t("{name} resigned. A bot finishes the game for them.", { name }),
    takeback: own ? t("You took a move back.") : t("{name} took a move back.", { name }),
    takeback_declined: own
      ? t("You declined the takeback.")
      : t("{name} declined the takeback.", { name }),
    draw_declined: own ? t("You declined the draw.") : t("{name} declined the draw.", { name }),
    seat_declined: t("An invited player has declined, so their seat is open."),
    pause_declined: own ? t("You declined the pause.") : t("{name} declined the pause.", { name }),
    rematch: own ? t("You offered a rematch.") : t("{name} offered a rematch.", { name }),
  };
  return texts[kind] ?? null;
}
