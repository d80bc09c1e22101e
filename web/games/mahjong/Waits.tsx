import { type Kind, plain } from "./kinds";
import { Face } from "./Tile";
import type { Player, Wait } from "./table";

interface WaitsProps {
  waits: readonly Wait[];
  player: Player;
  /** The discard that the viewer is thinking of. */
  candidate: Kind | null;
  /** Whether that discard would declare riichi, which is a yaku. */
  declaring: boolean;
}

/** What would complete the viewer's hand, and what stands in the way of winning with it. */
export function Waits({ waits, player, candidate, declaring }: WaitsProps) {
  const after = candidate && plain(candidate);
  const shown = waits.filter((wait) => wait.after === after);
  const furiten = shown.some((wait) => wait.furiten) || (!candidate && player.furiten);
  if (shown.length === 0) return null;
  return (
    <section class="mj-waits" aria-label="Waits" data-many={shown.length > 3 || undefined}>
      {furiten ? <b class="mj-warning">Furiten</b> : <span>Waits</span>}
      {shown.map(({ kind, unseen, yaku }) => (
        <span key={kind} class="mj-wait" data-dead={unseen === 0 || undefined}>
          <Face kind={kind} />
          <span>
            <span>
              <b>{unseen}</b> <span class="mj-unit">unseen</span>
            </span>
            {yaku !== "any" && !declaring && !player.riichi && (
              <b class="mj-warning">{yaku === "none" ? "No yaku" : "Tsumo only"}</b>
            )}
          </span>
        </span>
      ))}
    </section>
  );
}
