import type { ComponentChild } from "preact";
import type { ToolResult } from "../../../features/tools/tool";
import { formatNumber, joinWithCommas } from "../../../i18n/format";
import { t } from "../locales";
import { HandValue, ValueItems } from "../sheet/HandValue";
import { nameOf, seatName, windName } from "../text/names";
import { yakuName } from "../text/yaku";
import { Face } from "../tiles/Tile";
import { type ScoreAnswer, sizeOf, type Tiles, type Useful } from "./hand";

const PAYMENT_LINES: Record<string, (points: ComponentChild) => ComponentChild> = {
  discarder: (points) => t.rich("The discarder pays {points}", { points }),
  dealer: (points) => t.rich("The dealer pays {points}", { points }),
  non_dealer: (points) => t.rich("Each non-dealer pays {points}", { points }),
};
const YAKUMAN_HAN = 13;

interface ResultProps {
  toolResult: ToolResult<ScoreAnswer>;
  edit(changes: Partial<Tiles>): void;
  honba: number;
}

function headlineOf(answer: ScoreAnswer): string {
  const { missing, shanten: count = 0 } = answer;
  if (answer.win) return answer.payments && "discarder" in answer.payments ? t("Ron") : t("Tsumo");
  if (sizeOf(answer) === 0) return t("No hand yet");
  if (missing !== undefined)
    return t("{count, plural, one {{count} tile to go} other {{count} tiles to go}}", {
      count: missing,
    });
  if (answer.reason === "no_yaku") return t("No yaku");
  if (!answer.discards) return count === 0 ? t("Tenpai") : t("{count}-shanten", { count });
  return count === 0
    ? t("No win: tenpai after a discard")
    : t("No win: {count}-shanten after a discard", { count });
}

/** The answer in one line, for a phone, on which the whole result lies below the tiles. */
export function Summary({ toolResult: { answer, failure } }: Pick<ResultProps, "toolResult">) {
  const points = answer?.win && answer.points !== undefined && formatNumber(answer.points);
  const text = failure ?? (answer && [headlineOf(answer), points].filter(Boolean).join(" · "));
  // A screen reader hears the result itself.
  return (
    <p
      class="mj-summary"
      aria-hidden="true"
      data-failed={failure ? true : undefined}
      data-text={text}
    />
  );
}

/** Shows the tool's answer. */
export function Result({ toolResult: { answer, failure, current }, edit, honba }: ResultProps) {
  function content() {
    if (failure) return <p class="failure">{failure}</p>;
    if (!answer) return null;
    if (answer.win) return <Value hand={answer as Required<ScoreAnswer>} honba={honba} />;
    if (answer.missing !== undefined) {
      return (
        <>
          <h2>{headlineOf(answer)}</h2>
          <p class="hint">
            {t(
              "Thirteen tiles show how far the hand is from tenpai, and what it waits on. Fourteen show its value, or what to discard. Any meld counts as three.",
            )}
          </p>
        </>
      );
    }
    if (answer.reason !== "no_yaku")
      return <UsefulTiles hand={answer} edit={(changes) => current && edit(changes)} />;
    return (
      <>
        <h2>{headlineOf(answer)}</h2>
        <p>{t("The hand is complete, but it cannot win without a yaku. Dora are none.")}</p>
        <ScoredFor hand={answer} />
      </>
    );
  }
  return (
    <section
      class="card mj-verdict"
      aria-label={t("Result")}
      aria-live="polite"
      aria-busy={!current && !failure}
    >
      {content()}
    </section>
  );
}

function ScoredFor({ hand }: { hand: ScoreAnswer }) {
  const winds = { seat: seatName(hand.seat), round: windName(hand.round) };
  return (
    <p class="hint mj-scored-for">
      {hand.seat === "E"
        ? t("Scored for the dealer; the round's wind is {round}.", winds)
        : t("Scored for {seat}, a non-dealer; the round's wind is {round}.", winds)}
    </p>
  );
}

/** A hand that wins has all the fields of its value. */
function Value({ hand, honba }: { hand: Required<ScoreAnswer>; honba: number }) {
  const { yakuman, payments } = hand;
  const value = {
    ...hand,
    han: yakuman > 0 ? 0 : hand.han,
    limit: hand.limit ?? "",
    fuItems: hand.fu_items,
    yaku: hand.yaku.map((yaku) => ({
      ...yaku,
      yakuman: yakuman > 0 ? yaku.han / YAKUMAN_HAN : 0,
    })),
  };
  return (
    <>
      <header>
        <h2>{headlineOf(hand)}</h2>
        <HandValue value={value} />
      </header>
      <ScoredFor hand={hand} />
      <ValueItems value={value} />
      <ul class="mj-bill" aria-label={t("Payments")}>
        {Object.entries(payments).map(([payer, amount]) => (
          <li key={payer}>
            {PAYMENT_LINES[payer]?.(<b>{formatNumber(amount)}</b>)}
            {honba > 0 && <span class="hint"> {t("with {count} honba", { count: honba })}</span>}
          </li>
        ))}
      </ul>
    </>
  );
}

const total = (useful: readonly Useful[]) => useful.reduce((sum, { unseen }) => sum + unseen, 0);

function UsefulTiles({ hand, edit }: { hand: ScoreAnswer; edit: ResultProps["edit"] }) {
  const { shanten = 0, useful = [], discards, concealed } = hand;
  const draw = ({ tile, unseen }: Useful) => (
    <button
      key={tile}
      type="button"
      class="mj-draw"
      aria-label={t("Draw {tile}, {count} unseen", { tile: nameOf(tile), count: unseen })}
      onClick={() => edit({ concealed: [...concealed, tile] })}
    >
      <Face kind={tile} />
      {unseen}
    </button>
  );

  if (discards) {
    return (
      <>
        <h2>{headlineOf(hand)}</h2>
        <ul class="mj-choices" aria-label={t("Discards to choose from")}>
          {[...discards]
            .sort((one, other) => total(other.useful) - total(one.useful))
            .map(({ tile, useful: draws }) => (
              <li key={tile}>
                <span class="mj-draw">
                  <Face kind={tile} />
                  {t("discard")}
                </span>
                <span class="mj-draws">
                  {draws.map((one) => (
                    <Face key={one.tile} kind={one.tile} />
                  ))}
                </span>
                <b>
                  {t("{count, plural, one {{count} tile} other {{count} tiles}}", {
                    count: total(draws),
                  })}
                </b>
              </li>
            ))}
        </ul>
      </>
    );
  }
  return (
    <>
      <h2>{headlineOf(hand)}</h2>
      <p class="hint">
        {shanten === 0
          ? t(
              "{count, plural, one {{count} unseen tile would complete the hand. Tap it to draw it.} other {{count} unseen tiles would complete the hand. Tap one to draw it.}}",
              { count: total(useful) },
            )
          : t(
              "{count, plural, one {{count} unseen tile would advance the hand. Tap it to draw it.} other {{count} unseen tiles would advance the hand. Tap one to draw it.}}",
              { count: total(useful) },
            )}
      </p>
      {shanten !== 0 && <div class="mj-draws">{useful.map(draw)}</div>}
      {shanten === 0 && (
        <ul class="mj-choices" aria-label={t("Waits")}>
          {useful.map((wait: Useful) => (
            <li key={wait.tile}>
              {draw(wait)}
              <span>
                {wait.yaku
                  ? joinWithCommas(wait.yaku.map(({ name }) => yakuName(name)))
                  : t("no yaku")}
              </span>
              {wait.points !== undefined && <b>{formatNumber(wait.points)}</b>}
            </li>
          ))}
        </ul>
      )}
      {shanten === 0 && <ScoredFor hand={hand} />}
    </>
  );
}
