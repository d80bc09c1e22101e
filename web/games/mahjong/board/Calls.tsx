import { useKeys } from "../../../ui/useKeys";
import { t } from "../locales";
import type { Kind } from "../model/kinds";
import { tilesOf } from "../model/table";
import { CALLS } from "../text/words";
import { Tiles } from "../tiles/Tile";
import type { Call, Turn } from "./useTurn";

const KEYS: Record<string, string> = {
  ron: "w",
  tsumo: "w",
  riichi: "r",
  kan: "k",
  pon: "p",
  chi: "c",
  kita: "n",
  pass: "x",
  noten: "n",
  tenpai: "t",
};

/** A button for each legal call, or the second step of the one that was begun. */
export function Calls({ turn, act }: { turn: Turn; act(action: string): void }) {
  const { calls, begun, forgoneWin } = turn;
  const ways = begun && begun.name !== "riichi" ? begun.actions : [];
  useKeys(
    Object.fromEntries([
      ...calls.map((call) => [KEYS[call.name], () => turn.call(call)]),
      ...(forgoneWin ? [["x", () => act(forgoneWin)]] : []),
      ...ways.map((way, index) => [`${index + 1}`, () => act(way)]),
    ]),
    (run: () => void) => run(),
  );

  const discard = forgoneWin && (
    <button
      key="discard"
      type="button"
      class="mj-call"
      data-call="discard"
      onClick={() => act(forgoneWin)}
    >
      {t("Discard [a tile]")}
    </button>
  );
  if (!begun) {
    const buttons = calls.map((call) => (
      <button
        key={call.name}
        type="button"
        class="mj-call"
        data-call={call.name}
        aria-label={CALLS[call.name]}
        aria-keyshortcuts={KEYS[call.name]}
        onClick={() => turn.call(call)}
      >
        {CALLS[call.name]}
        <Tiles kinds={onlyWay(call)} />
      </button>
    ));
    return [discard, ...buttons];
  }
  return (
    <>
      {discard}
      {ways.length === 0 && !discard && <p class="mj-note">{t("Riichi: choose the discard")}</p>}
      {ways.map((way) => (
        <button key={way} type="button" class="mj-call" data-way={way} onClick={() => act(way)}>
          <span class="unseen">{CALLS[begun.name]}</span>
          <Tiles kinds={tilesOf(way)} />
        </button>
      ))}
      <button key="back" type="button" class="mj-call" data-call="back" onClick={turn.cancel}>
        {t("Back")}
      </button>
    </>
  );
}

function onlyWay({ name, actions: [first = "", ...others] }: Call): Kind[] {
  return name === "riichi" || others.length > 0 ? [] : tilesOf(first);
}
