import "./edge.css";
import { t } from "../locales";
import { hiddenTiles, type Player } from "../model/table";
import { lengthOf, Melds } from "../tiles/Melds";
import { Face } from "../tiles/Tile";

/** The width of a hidden, standing tile, relative to one that lies face up. */
const STANDING = 0.8;
const LARGEST = 0.92;

interface EdgeProps {
  player: Player;
  /** The space available, in widths of a river tile. The tiles shrink to fit it. */
  length: number;
  withHand: boolean;
}

/** A seat's edge of the table: the hand, hidden or shown, and the melds at its right. */
export function Edge({ player, length, withHand }: EdgeProps) {
  const { hand, concealed, melds, kita } = player;
  // With room for a draw, so that nothing moves when it comes.
  const places = withHand ? 14.6 - 3 * melds.length : 0;
  const needed = places * (hand.length > 0 ? 1 : STANDING) + lengthOf(melds, kita);
  const scale = Math.min(LARGEST, length / needed);
  return (
    <div class="mj-edge" style={{ "--scale": scale, "--standing": STANDING }}>
      {withHand && hand.length > 0 && (
        <div class="mj-tiles mj-held">
          {hand.map(({ id, kind, drawn }) => (
            <span key={id} data-drawn={drawn || undefined}>
              <Face id={id} kind={kind} />
            </span>
          ))}
        </div>
      )}
      {withHand && hand.length === 0 && (
        <div
          class="mj-tiles mj-held"
          role="img"
          aria-label={t(
            "{count, plural, one {{count} concealed tile} other {{count} concealed tiles}}",
            { count: concealed },
          )}
        >
          {hiddenTiles(player).map(({ id, drawn }) => (
            <span key={id} class="mj-standing" data-tile={id} data-drawn={drawn || undefined} />
          ))}
        </div>
      )}
      <Melds melds={melds} kita={kita} />
    </div>
  );
}
