import type { ComponentChildren } from "preact";
import { joinWithCommas } from "../../../i18n/format";
import { tilesIn } from "../calculator/hand";
import { kindsIn } from "../model/kinds";
import type { Meld } from "../model/table";
import { namesOf } from "../text/names";
import { meldInWords } from "../text/words";
import { lengthOf, Melds } from "../tiles/Melds";
import { Face, Tiles } from "../tiles/Tile";
import { type Example, fieldsOf } from "./examples";
import { t } from "./locales";

/** A diagram on the table's green background, `places` tiles wide. */
export function Diagram({ places, children }: { places: number; children: ComponentChildren }) {
  return (
    <div class="mj-cloth" style={{ "--places": places }}>
      <div>{children}</div>
    </div>
  );
}

/** Shows tiles in the calculator's spelling, or any other content, above a label. */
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

/** Shows a whole hand set by set, as a link to the calculator. */
export function ExampleHand({ example }: { example: Example }) {
  const query = new URLSearchParams(fieldsOf(example));
  const { concealed = [], melds = [] } = tilesIn(query) ?? {};
  const called = melds.map(({ type, tiles }) => calledMeld(type, tiles));
  const tiles = joinWithCommas([namesOf(concealed), ...called.map(meldInWords)]);
  const sets = example.hand?.split(" ").map(kindsIn) ?? [];
  const last = sets.pop() ?? [];
  const places = concealed.length + 0.35 * (sets.length + 1) + lengthOf(called, []);
  return (
    <a
      class="mj-example"
      href={`/tools/hand?${query}`}
      aria-label={t("Score this hand: {tiles}", { tiles })}
      title={t("Open in the calculator")}
    >
      <Diagram places={Math.max(places, 16) + 0.2}>
        {sets.map((set, index) => (
          <Tiles key={index} kinds={set} />
        ))}
        <span class="mj-tiles">
          <Tiles kinds={last.slice(0, -1)} />
          <span class="mj-winning">
            <Face kind={last.at(-1) ?? ""} />
          </span>
        </span>
        <Melds melds={called} />
      </Diagram>
    </a>
  );
}
