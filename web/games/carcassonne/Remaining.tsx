import type { BoardProps } from "../../shell/game";
import type { Land } from "./land";
import { Tile } from "./Tile";
import { allKinds } from "./tiles";

/** What is left in the pile, as anybody could count it from the map. */
export function Remaining({ land, options }: { land: Land; options: BoardProps["options"] }) {
  const stocks = allKinds()
    .filter(({ set }) => set === "base" || options[set] === true)
    .flatMap((kind) => {
      const gardens = options.abbot === true ? kind.gardens : 0;
      return [
        { kind, garden: false, count: kind.count - gardens },
        { kind, garden: true, count: gardens },
      ];
    })
    .filter(({ count }) => count > 0)
    .map(({ kind, garden, count }) => {
      const seen = land.drawn.filter(({ face }) => face.kind === kind && face.garden === garden);
      return { kind, garden, left: count - seen.length };
    })
    .sort((one, other) => Math.sign(other.left) - Math.sign(one.left));
  return (
    <ul class="land-remaining">
      {stocks.map(({ kind, garden, left }) => (
        <li key={`${kind.name} ${garden}`} data-left={left}>
          <Tile face={{ kind, garden, turns: 0 }} size={56} lazy />
          <span>×{left}</span>
        </li>
      ))}
    </ul>
  );
}
