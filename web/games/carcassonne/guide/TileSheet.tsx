import "./tileSheet.css";
import { useState } from "preact/hooks";
import { joinWithCommas } from "../../../i18n/format";
import { layoutOf } from "../art/layout";
import { t } from "../locales";
import type { Segment, TileKind } from "../model/tiles";
import { allKinds } from "../model/tileTable";
import { Tile } from "../pieces/Tile";
import { NAMES, tileCount, withContents } from "../text/words";

const SETS: Record<TileKind["set"], string> = {
  base: t("The base game"),
  river: t("The River"),
  inns: t("Inns & Cathedrals"),
  traders: t("Traders & Builders"),
};

/** Every tile with its numbered positions, for those who write a program that plays. */
export function TileSheet() {
  const [numbered, setNumbered] = useState(true);
  return (
    <main class="land-sheet">
      <h1>{t("The tiles of Carcassonne")}</h1>
      <p>
        {t(
          "Each is shown at R0, with north at the top. Rotations are clockwise, and a position keeps its number when the tile is turned. A garden is there only in games with the abbot.",
        )}
      </p>
      <label>
        <input type="checkbox" checked={numbered} onChange={() => setNumbered(!numbered)} />{" "}
        {t("Show the positions")}
      </label>
      {Object.entries(SETS).map(([set, title]) => {
        const kinds = allKinds().filter((kind) => kind.set === set);
        return (
          <section key={set}>
            <h2>
              {title}{" "}
              <span class="hint">
                {tileCount(kinds.reduce((sum, { count }) => sum + count, 0))}
              </span>
            </h2>
            <div class="land-sheet-tiles">
              {kinds.map((kind) => (
                <Entry key={kind.name} kind={kind} numbered={numbered} />
              ))}
            </div>
          </section>
        );
      })}
    </main>
  );
}

function Entry({ kind, numbered }: { kind: TileKind; numbered: boolean }) {
  const face = { kind, garden: kind.gardens > 0, turns: 0 };
  // Fields lie under everything else.
  const shapes = [...layoutOf(face).shapes].sort(
    (one, other) => one.segment.position - other.segment.position,
  );
  return (
    <figure data-tile={kind.name}>
      <Tile face={face} size={250} />
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {shapes.map(({ segment, region }) => (
          <path key={segment.position} d={region()} data-region={segment.position} />
        ))}
        {numbered &&
          shapes.map(({ segment, anchor }) => (
            <g key={segment.position} transform={`translate(${anchor.x} ${anchor.y})`}>
              <circle r="6" />
              <text y="2.9">{segment.position}</text>
            </g>
          ))}
      </svg>
      <figcaption>
        <strong>{kind.name}</strong> × {kind.count}
        {kind.gardens > 0 && ` (${t("{count} with the garden", { count: kind.gardens })})`}
        <span class="hint">{joinWithCommas(kind.positions.map(positionName))}</span>
      </figcaption>
    </figure>
  );
}

function positionName(segment: Segment): string {
  return `${segment.position}\u00a0${withContents(NAMES[segment.type], segment)}`;
}
