import type { Consulted } from "../../../shell/tools/tool";
import { counted } from "../../../shell/words";
import { nameOf } from "../kinds";
import { Items, Worth } from "../sheet/HandSheet";
import { Face } from "../Tile";
import { figure } from "../words";
import { type Examined, sizeOf, type Tiles, type Useful } from "./hand";

const PAYERS: Record<string, string> = {
  discarder: "The discarder pays",
  dealer: "The dealer pays",
  non_dealer: "Each non-dealer pays",
};
const YAKUMAN_HAN = 13;

interface VerdictProps {
  consulted: Consulted<Examined>;
  edit(changes: Partial<Tiles>): void;
  honba: number;
}

/** What the server says of the hand. */
export function Verdict({ consulted: { answer, failure, current }, edit, honba }: VerdictProps) {
  function content() {
    if (failure) return <p class="failure">{failure}</p>;
    if (!answer) return null;
    if (answer.win) return <Value hand={answer} honba={honba} />;
    if (answer.missing !== undefined) {
      return (
        <>
          <h2>
            {sizeOf(answer) === 0 ? "No hand yet" : `${counted(answer.missing, "tile")} to go`}
          </h2>
          <p class="hint">
            Thirteen tiles show how far the hand is from tenpai, and what it waits on. Fourteen show
            its value, or what to discard. Any meld counts as three.
          </p>
        </>
      );
    }
    if (answer.reason !== "no_yaku")
      return <Outlook hand={answer} edit={(changes) => current && edit(changes)} />;
    return (
      <>
        <h2>No yaku</h2>
        <p>The hand is complete, but it cannot win without a yaku. Dora are none.</p>
      </>
    );
  }
  return (
    <section
      class="card mj-verdict"
      aria-label="Result"
      aria-live="polite"
      aria-busy={!current && !failure}
    >
      {content()}
    </section>
  );
}

function Value({ hand, honba }: { hand: Examined; honba: number }) {
  const { yakuman, payments } = hand;
  const win = {
    ...hand,
    han: yakuman > 0 ? 0 : hand.han,
    limit: hand.limit ?? "",
    fuItems: hand.fu_items,
    yaku: hand.yaku.map((yaku, index) => ({
      ...yaku,
      meaning: hand.meanings?.[index] ?? "",
      yakuman: yakuman > 0 ? yaku.han / YAKUMAN_HAN : 0,
    })),
  };
  return (
    <>
      <header>
        <h2>{"discarder" in payments ? "Ron" : "Tsumo"}</h2>
        <Worth win={win} />
      </header>
      <Items win={win} />
      <ul class="mj-bill" aria-label="Payments">
        {Object.entries(payments).map(([payer, amount]) => (
          <li key={payer}>
            {PAYERS[payer]} <b>{figure(amount)}</b>
            {honba > 0 && <span class="hint"> with {honba} honba</span>}
          </li>
        ))}
      </ul>
    </>
  );
}

const total = (useful: readonly Useful[]) => useful.reduce((sum, { unseen }) => sum + unseen, 0);

function Outlook({ hand, edit }: { hand: Examined; edit: VerdictProps["edit"] }) {
  const { shanten, useful = [], discards, concealed } = hand;
  const distance = shanten === 0 ? "Tenpai" : `${shanten}-shanten`;
  const draw = ({ tile, unseen }: Useful) => (
    <button
      key={tile}
      type="button"
      class="mj-draw"
      aria-label={`Draw ${nameOf(tile)}, ${unseen} unseen`}
      onClick={() => edit({ concealed: [...concealed, tile] })}
    >
      <Face kind={tile} />
      {unseen}
    </button>
  );

  if (discards) {
    return (
      <>
        <h2>No win: {distance.toLowerCase()} after a discard</h2>
        <ul class="mj-choices" aria-label="Discards">
          {[...discards]
            .sort((one, other) => total(other.useful) - total(one.useful))
            .map(({ tile, useful: draws }) => (
              <li key={tile}>
                <span class="mj-draw">
                  <Face kind={tile} note="to discard" />
                  discard
                </span>
                <span class="mj-draws">
                  {draws.map((one) => (
                    <Face key={one.tile} kind={one.tile} />
                  ))}
                </span>
                <b>{counted(total(draws), "tile")}</b>
              </li>
            ))}
        </ul>
      </>
    );
  }
  return (
    <>
      <h2>{distance}</h2>
      <p class="hint">
        {counted(total(useful), "unseen tile")} would {shanten === 0 ? "complete" : "advance"} the
        hand. Tap one to draw it.
      </p>
      {shanten !== 0 && <div class="mj-draws">{useful.map(draw)}</div>}
      {shanten === 0 && (
        <ul class="mj-choices" aria-label="Waits">
          {useful.map((wait) => (
            <li key={wait.tile}>
              {draw(wait)}
              <span>{wait.yaku?.map(({ name }) => name).join(", ") ?? "no yaku"}</span>
              {wait.points !== undefined && <b>{figure(wait.points)}</b>}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
