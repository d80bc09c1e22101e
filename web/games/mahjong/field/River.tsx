import "./river.css";
import { t } from "../locales";
import type { Tile } from "../model/table";
import { notesOnDiscard } from "../text/words";
import { Face } from "../tiles/Tile";

interface RiverProps {
  tiles: readonly Tile[];
  /** Whether its last tile is the game's last move. */
  fresh: boolean;
  /** The id of the tile that may be claimed. */
  offered: string | undefined;
}

/** Rows of six. The third runs on, as there is no room for a fourth. */
export function River({ tiles, fresh, offered }: RiverProps) {
  const rows = [tiles.slice(0, 6), tiles.slice(6, 12), tiles.slice(12)];
  return (
    <div class="mj-river">
      <span class="unseen">{t("Discards")}</span>
      {rows.map((row, line) => (
        <div key={line} class="mj-row">
          {/* Keyed by place, so that a pending tile does not land again when it is confirmed. */}
          {row.map((tile, place) => (
            <span
              key={place}
              class="mj-discard"
              data-drawn={tile.drawn || undefined}
              data-pending={tile.pending}
              data-fresh={tile.pending || (fresh && tile === tiles.at(-1)) || undefined}
              data-offered={tile.id === offered || undefined}
            >
              <Face
                id={tile.id}
                kind={tile.kind}
                sideways={tile.sideways}
                note={notesOnDiscard(tile)}
              />
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}
