import type { Rules, TableState } from "../../api/types";
import type { View } from "../../api/view";
import type { GameModule } from "../../app/game";
import { SeatClock } from "./clock/SeatClock";
import { t } from "./locales";
import { SeatAbsence, SeatGuestMark, SeatName, SeatRatingLabel } from "./seatLabels";
import { plainNameOf, sharesDevice } from "./seats";

interface SeatPanelProps {
  seat: number;
  state: TableState;
  rules: Rules;
  game: GameModule;
  view: View;
  active: boolean;
}

export function SeatPanel({ seat, state, rules, game, view, active }: SeatPanelProps) {
  const across = game.seating === "across";
  const points = across ? state.results?.[seat]?.points : undefined;
  const undecided = state.status === "waiting" && state.shuffle_seats;
  return (
    <section class="seat" aria-label={rules.roles[seat]} data-active={active || undefined}>
      <span class="seat-mark">{undecided ? "?" : <game.SeatMark seat={seat} />}</span>
      <span class="seat-who">
        <SeatOccupant state={state} index={seat} />
      </span>
      <SeatRatingLabel seat={seat} />
      <span class="seat-holdings">
        {game.Holdings && <game.Holdings view={view} seat={seat} />}
      </span>
      {active && (
        <span class={across && !state.clock ? "seat-note" : "unseen"}>{t("to move")}</span>
      )}
      {points !== undefined && <span class="seat-points">{points === 0.5 ? "½" : points}</span>}
      {(across || state.status === "playing") && <SeatClock seat={seat} />}
    </section>
  );
}

/** The player in a seat, or the one for whom it is reserved. */
export function SeatOccupant({ state, index }: { state: TableState; index: number }) {
  const seat = state.seats[index];
  const own = index === state.seat && !sharesDevice(state);
  if (!seat?.name) {
    return (
      <span class="seat-name hint">
        {seat?.invited
          ? t.rich("Kept for {name}", { name: <bdi>{seat.invited.name}</bdi> })
          : t("Open seat")}
      </span>
    );
  }
  return (
    <>
      <span class="seat-name">
        <SeatName seat={seat.seat} name={plainNameOf(state, index)} />
        {own && <span class="hint seat-you"> {t("(you)")}</span>}
      </span>
      <SeatGuestMark seat={seat.seat} />
      <SeatAbsence seat={seat.seat} />
    </>
  );
}
