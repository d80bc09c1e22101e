import type { StandingOrder } from "../../../shell/api";
import { Sheet } from "./Sheet";

const TERMS = {
  Chi: "Take the discard of the player on your left for a run",
  "Pon, Kan": "Take any discard for three, or four, of a kind",
  Riichi: "Stake 1,000 that your concealed hand, one tile short, wins as it is",
  "Ron, Tsumo": "Win on a discard, or on your own draw. A win needs a yaku",
  Furiten: "You have discarded or let pass a tile that you wait for, so you cannot call ron",
  "Gold tile": "A dora, with a folded corner: one more han in a winning hand",
  "Grey tile": "Discarded straight from the draw",
  "Small arrow": "Discarding this tile leaves you tenpai: one tile short",
};

const KEYS = {
  H: "To your hand; then ← and → choose, and Enter discards",
  D: "Discard the tile just drawn",
  "C, P, K, N": "Chi, pon, kan, kita; then 1 to 5 if there are several ways",
  "R, W, X": "Riichi, win, pass",
  "Space, R": "Ready for the next hand",
  Esc: "Take the choice back, or close the sheet",
  "S, I": "The results, the corner numbers",
  Arrows: "Outside your hand, step through the game",
};

export function Help({ orders, close }: { orders: readonly StandingOrder[]; close(): void }) {
  return (
    <Sheet label="Help" close={close}>
      <div class="mj-help">
        <h2>At the table</h2>
        <p>
          Click a tile to discard it. On a touch screen the first tap lifts it, and a second tap
          discards it.
        </p>
        <Terms terms={Object.entries(TERMS)} />
        <h3>Standing orders</h3>
        <Terms terms={orders.map(({ title, description }) => [title, description])} />
        <h3>Keys</h3>
        <Terms terms={Object.entries(KEYS)} />
      </div>
    </Sheet>
  );
}

function Terms({ terms }: { terms: [string, string][] }) {
  return (
    <dl>
      {terms.map(([term, meaning]) => [
        <dt key={term}>{term}</dt>,
        <dd key={meaning}>{meaning}</dd>,
      ])}
    </dl>
  );
}
