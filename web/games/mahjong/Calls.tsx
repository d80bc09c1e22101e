import { useKeys } from "../../shell/keys";
import type { Kind } from "./kinds";
import { Face } from "./Tile";
import type { Call, Turn } from "./turn";
import { CALLS } from "./words";

const KEYS: Record<string, string> = {
  Ron: "w",
  Tsumo: "w",
  Riichi: "r",
  Kan: "k",
  Pon: "p",
  Chi: "c",
  Kita: "n",
  Pass: "x",
};

/** A button for each legal call, or the second step of the one that was begun. */
export function Calls({ turn, act }: { turn: Turn; act(action: string): void }) {
  const { calls, begun } = turn;
  const ways = begun && begun.word !== CALLS.riichi ? begun.actions : [];
  useKeys(
    Object.fromEntries([
      ...calls.map((call) => [KEYS[call.word], () => turn.call(call)]),
      ...ways.map((way, index) => [`${index + 1}`, () => act(way)]),
    ]),
    (run: () => void) => run(),
  );

  if (!begun) {
    return calls.map((call) => (
      <button
        key={call.word}
        type="button"
        class="mj-call"
        data-call={call.word}
        aria-label={call.word}
        aria-keyshortcuts={KEYS[call.word]}
        onClick={() => turn.call(call)}
      >
        {call.word}
        <Tiles kinds={onlyWay(call)} />
      </button>
    ));
  }
  return (
    <>
      {ways.length === 0 && <p class="mj-note">Riichi: choose the discard</p>}
      {ways.map((way) => (
        <button key={way} type="button" class="mj-call" data-way={way} onClick={() => act(way)}>
          <span class="unseen">{begun.word}</span>
          <Tiles kinds={kindsOf(way)} />
        </button>
      ))}
      <button key="back" type="button" class="mj-call" data-call="Back" onClick={turn.cancel}>
        Back
      </button>
    </>
  );
}

export function Tiles({ kinds }: { kinds: Kind[] }) {
  if (kinds.length === 0) return null;
  return (
    <span class="mj-tiles">
      {kinds.map((kind, index) => (
        <Face key={index} kind={kind} />
      ))}
    </span>
  );
}

function kindsOf(action: string): Kind[] {
  return action.split(" ").slice(1);
}

function onlyWay({ word, actions: [first = "", ...others] }: Call): Kind[] {
  return word === CALLS.riichi || others.length > 0 ? [] : kindsOf(first);
}
