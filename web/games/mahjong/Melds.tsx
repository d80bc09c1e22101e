import { isRed } from "./kinds";
import { Back, Face } from "./Tile";
import type { Meld, Tile } from "./table";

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
          <span class="unseen">{meld.type}</span>
          {meld.type === "ankan" ? <Concealed tiles={meld.tiles} /> : <Open tiles={meld.tiles} />}
        </div>
      ))}
      {kita.length > 0 && (
        <div class="mj-kita">
          <Face kind="4z" note="set aside" />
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
  const shown = [...tiles].sort((one, other) => +isRed(other.kind) - +isRed(one.kind)).slice(0, 2);
  return (
    <>
      <Back />
      {shown.map(({ id, kind }) => (
        <Face key={id} kind={kind} />
      ))}
      <Back />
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
          <Face kind={kind} note="called" sideways />
          {added && <Face kind={added.kind} note="added" sideways />}
        </span>
      ) : (
        <Face key={id} kind={kind} />
      ),
    );
}
