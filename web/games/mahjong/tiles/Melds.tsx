import { t } from "../locales";
import { isRed } from "../model/kinds";
import type { Meld, Tile } from "../model/table";
import { MELD_NAMES } from "../text/words";
import { Back, Face } from "./Tile";

interface MeldsProps {
  melds: readonly Meld[];
  /** The Norths that were set aside. They share one place. */
  kita?: readonly Tile[];
}

export function Melds({ melds, kita = [] }: MeldsProps) {
  if (melds.length + kita.length === 0) return null;
  return (
    <div class="mj-melds">
      {melds.map((meld, index) => (
        <div key={index} class="mj-tiles" data-meld={meld.type}>
          <span class="unseen">{MELD_NAMES[meld.type]}</span>
          {meld.type === "ankan" ? <Concealed tiles={meld.tiles} /> : <Open tiles={meld.tiles} />}
        </div>
      ))}
      {kita.length > 0 && (
        <div class="mj-kita">
          <Face key={kita.length} id={kita.at(-1)?.id} kind="4z" note={t("set aside")} />
          {kita.length > 1 && <b>×{kita.length}</b>}
        </div>
      )}
    </div>
  );
}

/** How many tile widths `Melds` takes. */
export function lengthOf(melds: readonly Meld[], kita: readonly Tile[]): number {
  const lengths: Record<string, number> = { ankan: 4.2, kan: 4.56 };
  return melds.reduce((sum, { type }) => sum + (lengths[type] ?? 3.56), kita.length > 0 ? 1.2 : 0);
}

function Concealed({ tiles }: { tiles: Tile[] }) {
  const [one, other, left, right] = [...tiles].sort((a, b) => +isRed(b.kind) - +isRed(a.kind));
  return (
    <>
      <Back id={left?.id} />
      {[one, other].map((tile) => tile && <Face key={tile.id} id={tile.id} kind={tile.kind} />)}
      <Back id={right?.id} />
    </>
  );
}

function Open({ tiles }: { tiles: Tile[] }) {
  const added = tiles.find((tile) => tile.added);
  return tiles
    .filter((tile) => tile !== added)
    .map(({ id, kind, sideways }) =>
      sideways ? (
        <span key={id} class="mj-stack">
          <Face id={id} kind={kind} note={t("called")} sideways />
          {added && <Face id={added.id} kind={added.kind} note={t("added")} sideways />}
        </span>
      ) : (
        <Face key={id} id={id} kind={kind} />
      ),
    );
}
