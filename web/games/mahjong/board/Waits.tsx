import { t } from "../locales";
import type { Kind } from "../model/kinds";
import type { Player, Wait } from "../model/table";
import { waitsAfter, yakuWarningOf } from "../text/words";
import { Face } from "../tiles/Tile";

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
  const shown = waitsAfter(candidate, waits);
  // In riichi the player does not choose a discard, so the present furiten state is shown.
  const furiten = player.riichi || !candidate ? player.furiten : shown.some((wait) => wait.furiten);
  if (shown.length === 0) return null;
  return (
    <section
      tabIndex={shown.length > 3 ? 0 : undefined}
      class="mj-waits"
      aria-label={t("Waits")}
      data-many={shown.length > 3 || undefined}
    >
      {furiten ? <b class="mj-warning">{t("Furiten")}</b> : <span>{t("Waits")}</span>}
      {shown.map((wait) => (
        <span key={wait.kind} class="mj-wait" data-dead={wait.unseen === 0 || undefined}>
          <Face kind={wait.kind} />
          <span>
            <span class="mj-unseen">
              {t.rich("{count} unseen", { count: <b>{wait.unseen}</b> })}
            </span>
            {yakuWarningOf(wait) && !declaring && <b class="mj-warning">{yakuWarningOf(wait)}</b>}
          </span>
        </span>
      ))}
    </section>
  );
}
