import { useState } from "preact/hooks";
import type { BoardProps } from "../../../app/game";
import { t } from "../locales";
import { discardOf, type Table, type Tile } from "../model/table";
import { CALLS, callOf } from "../text/words";

/** One button: the legal actions that are announced with the same word. */
export interface Call {
  /** Its key in `CALLS`. */
  name: string;
  actions: string[];
}

export interface Turn {
  /** In the order of their buttons. */
  calls: Call[];
  /** The call that waits for its second step: the tile of a riichi, or one of several ways. */
  begun: Call | null;
  /** Whether the viewer is to choose a tile of the hand. */
  discarding: boolean;
  /** The tile that one more tap discards. */
  lifted: Tile | null;
  /** The discard of the lifted tile if it gives up a tsumo, which takes a button of its own. */
  forgoneWin: string | null;
  mayDiscard(tile: Tile): boolean;
  /** With `needsSecondTap`, as on a touch screen, the first call only lifts the tile. */
  choose(tile: Tile, needsSecondTap: boolean): void;
  call(call: Call): void;
  /** Puts the lifted tile down. */
  lower(): void;
  cancel(): void;
}

interface Choice {
  /** The decision that this choice belongs to. The choice is dropped when the decision changes. */
  decision: string;
  call?: string;
  lifted?: Tile;
}

export function useTurn(
  { actions, act, showMessage, explainCannotAct }: BoardProps,
  table: Table,
): Turn {
  const decision = `${table.moves.length} ${actions}`;
  const [latest, setChoice] = useState<Choice>({ decision });
  const choice = latest.decision === decision ? latest : { decision };

  const calls = callsAmong(actions);
  const begun = calls.find(({ name }) => name === choice.call) ?? null;
  const verb = begun?.name === "riichi" ? "riichi" : "discard";
  const discarding = actions.some((action) => action.startsWith("discard "));
  const mayDiscard = (tile: Tile) => actions.includes(discardOf(verb, tile));
  const mayWin = actions.includes("tsumo");

  function choose(tile: Tile, needsSecondTap: boolean): void {
    if (actions.length === 0) explainCannotAct();
    else if (table.phase === "declarations")
      showMessage(t("The wall has run out: declare tenpai or noten."));
    else if (!discarding) showMessage(t("Call the tile, or pass."));
    else if (mayWin && mayDiscard(tile)) {
      showMessage(t("You can win with this hand. To go on all the same, press Discard."));
      setChoice({ ...choice, lifted: tile });
    } else if (needsSecondTap && mayDiscard(tile) && choice.lifted?.id !== tile.id) {
      showMessage(null);
      setChoice({ ...choice, lifted: tile });
    } else {
      // The server says why a tile may not go.
      lower();
      act(discardOf(verb, tile));
    }
  }

  function call({ name, actions: [first, ...others] }: Call): void {
    if (name === "riichi" || others.length > 0) setChoice({ decision, call: name });
    else if (first) act(first);
  }

  const lower = () => setChoice({ ...choice, lifted: undefined });
  const cancel = () => setChoice({ decision });
  const lifted = choice.lifted ?? null;
  const forgoneWin = mayWin && lifted ? discardOf(verb, lifted) : null;
  return { calls, begun, discarding, lifted, forgoneWin, mayDiscard, choose, call, lower, cancel };
}

function callsAmong(actions: readonly string[]): Call[] {
  return Object.keys(CALLS)
    .map((name) => ({ name, actions: actions.filter((action) => callOf(action) === name) }))
    .filter((call) => call.actions.length > 0);
}
