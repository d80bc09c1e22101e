import { t } from "../locales";
import type { MapDetails } from "../model/mapDetails";
import { kindNamed } from "../model/tileTable";
import { Tile } from "../pieces/Tile";

/** The tiles that are used up come last. */
export function RemainingTiles({ remaining }: Pick<MapDetails, "remaining">) {
  const sorted = [...remaining].sort((one, other) => Math.sign(other.count) - Math.sign(one.count));
  return (
    <>
      <ul class="land-remaining">
        {sorted.map(({ tile, garden, count }) => (
          <li key={`${tile} ${garden}`} data-left={count}>
            <Tile face={{ kind: kindNamed(tile), garden, turns: 0 }} size={56} lazy />
            <span>×{count}</span>
          </li>
        ))}
      </ul>
      <p class="hint">{t("A cross on the map marks a cell that no remaining tile can fill.")}</p>
    </>
  );
}
