import type { Rules, State } from "../api";
import type { GameModule } from "../game";
import type { View } from "../view";

interface SeatPanelProps {
  seat: number;
  state: State;
  rules: Rules;
  game: GameModule;
  view: View;
  active: boolean;
}

export function SeatPanel({ seat, state, rules, game, view, active }: SeatPanelProps) {
  const name = state.seats[seat]?.name;
  const across = game.seating === "across";
  const points = across ? state.results?.[seat]?.points : undefined;
  const undecided = state.status === "waiting" && state.shuffle_seats;
  return (
    <section class="seat" aria-label={rules.roles[seat]} data-active={active || undefined}>
      <span class="seat-mark">{undecided ? "?" : <game.SeatMark seat={seat} />}</span>
      <span class="seat-name">
        {name ? <bdi>{name}</bdi> : <span class="hint">Open seat</span>}
        {seat === state.seat && <span class="hint"> (you)</span>}
      </span>
      <span class="seat-holdings">
        {game.Holdings && <game.Holdings view={view} seat={seat} />}
      </span>
      {active && <span class={across ? "seat-note" : "unseen"}>to move</span>}
      {points !== undefined && <span class="seat-points">{points === 0.5 ? "½" : points}</span>}
    </section>
  );
}
