import { t } from "../locales";
import { compareKinds, type Kind } from "../model/kinds";
import { nameOf, namesOf } from "../text/names";
import { MELD_NAMES } from "../text/words";
import { Back, Face, Marks } from "../tiles/Tile";
import { sizeOf, type Tiles, without } from "./hand";

export interface EditorProps {
  /** Null while what was typed cannot be read. */
  tiles: Tiles | null;
  edit(changes: Partial<Tiles>): void;
}

const WHOLE = 14;

const REMOVALS = {
  concealed: (tile: string) => t("Remove {tile}", { tile }),
  dora: (tile: string) => t("Remove the dora indicator {tile}", { tile }),
  ura: (tile: string) => t("Remove the ura indicator {tile}", { tile }),
};

/** The hand as it was read. A tap takes a tile or a meld away. */
export function Rack({ tiles, edit, dora }: EditorProps & { dora: readonly Kind[] }) {
  if (!tiles || sizeOf(tiles) + tiles.dora.length + tiles.ura.length === 0)
    return <p class="mj-tray">{tiles && t("Type a hand, or tap its tiles below.")}</p>;
  const { concealed, melds } = tiles;
  const winning = sizeOf(tiles) === WHOLE ? concealed.at(-1) : undefined;
  const held = (winning ? concealed.slice(0, -1) : concealed)
    .map((kind, index) => ({ kind, index }))
    .sort((one, other) => compareKinds(one.kind, other.kind));

  const tile = (place: keyof typeof REMOVALS, kind: Kind, index: number) => (
    <button
      key={index}
      type="button"
      aria-label={REMOVALS[place](nameOf(kind))}
      onClick={() => edit({ [place]: without(tiles[place], index) })}
    >
      <Face kind={kind} />
    </button>
  );
  const indicators = (place: "dora" | "ura") =>
    tiles[place].length > 0 && (
      <div class="mj-tiles mj-beside">
        <span>{place === "dora" ? t("Indicators") : t("Ura")}</span>
        {tiles[place].map((kind, index) => tile(place, kind, index))}
      </div>
    );

  return (
    <div class="mj-tray">
      <Marks.Provider value={{ dora, pointed: null }}>
        {held.map(({ kind, index }) => tile("concealed", kind, index))}
        {winning && <div class="mj-winning">{tile("concealed", winning, held.length)}</div>}
        {melds.map((meld, index) => (
          <button
            key={index}
            type="button"
            class="mj-tiles"
            aria-label={t("Remove: {meld} of {tiles}", {
              meld: MELD_NAMES[meld.type] ?? "",
              tiles: namesOf(meld.tiles),
            })}
            onClick={() => edit({ melds: without(melds, index) })}
          >
            <MeldTiles {...meld} />
          </button>
        ))}
      </Marks.Provider>
      <div class="mj-asides">
        {indicators("dora")}
        {indicators("ura")}
        {winning && (
          <label>
            {t("Winning tile")}
            <select
              value={winning}
              onChange={({ currentTarget: { value } }) =>
                edit({ concealed: [...without(concealed, concealed.indexOf(value)), value] })
              }
            >
              {[...new Set(concealed)].sort(compareKinds).map((kind) => (
                <option key={kind} value={kind}>
                  {nameOf(kind)}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
    </div>
  );
}

function MeldTiles({ type, tiles }: Tiles["melds"][number]) {
  const sorted = [...tiles].sort(compareKinds);
  const closed = type === "ankan";
  return (
    <>
      {closed && <Back />}
      {(closed ? sorted.slice(0, 2) : sorted).map((kind, index) => (
        <Face key={index} kind={kind} sideways={!closed && index === 0} />
      ))}
      {closed && <Back />}
    </>
  );
}
