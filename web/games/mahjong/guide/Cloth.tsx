import type { ComponentChildren } from "preact";
import { tilesIn } from "../calculator/hand";
import { kindsIn } from "../kinds";
import { Melds } from "../Melds";
import { namesOf, series } from "../names";
import { Face, Tiles } from "../Tile";
import type { Meld } from "../table";
import { meldInWords } from "../words";
import { type Example, USUALLY } from "./examples";
import { t } from "./phrases";

/** A piece of the table, as wide as so many tiles. */
export function Cloth({ places, children }: { places: number; children: ComponentChildren }) {
  return (
    <div class="mj-cloth" style={{ "--places": places }}>
      <div>{children}</div>
    </div>
  );
}

/** Tiles in the calculator's spelling, or anything else, above a label. */
export function Group(props: { label: string; tiles?: string; children?: ComponentChildren }) {
  return (
    <div class="mj-group">
      {props.children ?? <Tiles kinds={kindsIn(props.tiles ?? "")} />}
      <span>{props.label}</span>
    </div>
  );
}

/** A meld whose first tile was called. */
export function calledMeld(type: string, kinds: readonly string[]): Meld {
  return { type, tiles: kinds.map((kind, at) => ({ id: `${at}`, kind, sideways: at === 0 })) };
}

/** A whole hand, which leads to the calculator. */
export function ExampleHand({ example }: { example: Example }) {
  const query = new URLSearchParams({ ...USUALLY, ...example });
  const { concealed = [], melds = [] } = tilesIn(query) ?? {};
  const called = melds.map(({ type, tiles }) => calledMeld(type, tiles));
  const tiles = series([namesOf(concealed), ...called.map(meldInWords)]);
  const places = called.reduce((sum, meld) => sum + meld.tiles.length + 0.6, concealed.length);
  return (
    <a
      class="mj-example"
      href={`/tools/hand?${query}`}
      aria-label={t("Score this hand: {tiles}", { tiles })}
      title={t("Open in the calculator")}
    >
      <Cloth places={Math.max(places, 15.2) + 0.8}>
        <Tiles kinds={concealed.slice(0, -1)} />
        <span class="mj-winning">
          <Face kind={concealed.at(-1) ?? ""} />
        </span>
        <Melds melds={called} />
      </Cloth>
    </a>
  );
}
