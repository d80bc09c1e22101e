import "./tile.css";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { joinWithCommas } from "../../../i18n/format";
import { pure } from "../../../ui/pure";
import { t } from "../locales";
import { ALL_KINDS, isRed, type Kind, plain } from "../model/kinds";
import { cornerLabelOf, nameOf } from "../text/names";

/** The kinds of tile that are highlighted wherever they lie. */
export const Marks = createContext<{ dora: readonly Kind[]; pointed: Kind | null }>({
  dora: [],
  pointed: null,
});

const addressOf = (kind: Kind) => `/assets/mahjong-${kind}.svg`;

/** The images stay referenced, so that the browser keeps them and no tile is ever blank. */
const faces: HTMLImageElement[] = [];

export async function loadFaces(): Promise<void> {
  const loading = ALL_KINDS.map(
    (kind) =>
      new Promise((onload, onerror) => {
        faces.push(Object.assign(new Image(), { onload, onerror, src: addressOf(kind) }));
      }),
  );
  await Promise.all(loading);
}

interface FaceProps {
  kind: Kind;
  /** Identifies a tile on the table, so that its movement can be animated. */
  id?: string;
  /** A screen reader says this after the tile's name. */
  note?: string;
  sideways?: boolean;
}

/** A tile, face up. It is as wide as the CSS variable `--tile`. */
export const Face = pure(({ kind, id, note, sideways }: FaceProps) => {
  const marks = useContext(Marks);
  const dora = marks.dora.includes(plain(kind));
  const face = (
    <span
      class="mj-tile"
      role="img"
      aria-label={joinWithCommas([nameOf(kind), dora && t("dora"), note])}
      data-tile={id}
      data-kind={kind}
      data-corner={cornerLabelOf(kind)}
      data-dora={dora || isRed(kind) || undefined}
      data-pointed={marks.pointed === plain(kind) || undefined}
    >
      <img src={addressOf(kind)} alt="" draggable={false} />
    </span>
  );
  return sideways ? <span class="mj-sideways">{face}</span> : face;
});

export function Back({ id }: { id?: string }) {
  return <span class="mj-tile mj-back" data-tile={id} />;
}

/** A row of tiles. */
export function Tiles({ kinds }: { kinds: readonly Kind[] }) {
  if (kinds.length === 0) return null;
  return (
    <span class="mj-tiles">
      {kinds.map((kind, index) => (
        <Face key={index} kind={kind} />
      ))}
    </span>
  );
}

/** The wind that the seat has in the first hand. */
export function SeatMark({ seat }: { seat: number }) {
  return <Face kind={`${seat + 1}z`} />;
}
