import type { View } from "../../../api/view";
import { memoize } from "../../../api/viewProperties";
import type { LogEntry } from "../../../app/game";
import { capitalize, formatList, joinWithCommas } from "../../../i18n/format";
import { t } from "../locales";
import {
  type DrawnTile,
  type GameState,
  gameOf,
  readDrawn,
  type Scoring,
} from "../model/gameState";
import { type Face, segmentsOf } from "../model/tiles";
import { Tile } from "../pieces/Tile";
import { cellWords, describeFace, NAMES, pointCount, scoringInFull } from "./words";

/** A tile keeps its entry from one view to the next, for as long as its `scorings` read the same. */
const entries = new WeakMap<DrawnTile, { scorings: string; entry: LogEntry }>();

/** One entry for each tile that was laid or discarded. */
export const log = memoize((view: View): LogEntry[] => {
  const game = gameOf(view);
  const names = game.players.map(({ name }) => name);
  return game.drawn.filter(isLogged).map((drawn, turn) => {
    const own = game.scorings.filter(({ after, final }) => after === drawn.index && !final);
    const scorings = own.map(({ sum, seats }) => [sum, seats.map((seat) => names[seat])]).join();
    const known = entries.get(drawn);
    if (known?.scorings === scorings) return known.entry;
    const entry = { round: turn + 1, ...entryOf(game, drawn, own) };
    entries.set(drawn, { scorings, entry });
    return entry;
  });
});

export const logLength = (view: View): number =>
  view.all("Field").map(readDrawn).filter(isLogged).length;

function isLogged({ seat, laid, discarded }: DrawnTile): boolean {
  return seat !== null && (laid !== null || discarded);
}

function entryOf(
  game: GameState,
  { face, seat, laid }: DrawnTile,
  scorings: readonly Scoring[],
): Omit<LogEntry, "round"> {
  const tile = describeFace(face);
  const picture = <Tile face={face} size={28} lazy />;
  if (!laid) {
    const text = t("Fitted nowhere: {tile}.", { tile });
    return { seat, picture, text, brief: t("Fitted nowhere") };
  }
  const paid = scorings.map(({ type, points }) => `${NAMES[type]} · ${pointCount(points)}`);
  return {
    seat,
    picture,
    text: [
      t("Tile at {cell}: {tile}.", { tile, cell: cellWords(laid) }),
      ...scorings.map((scoring) => scoringInFull(game, scoring)),
    ].join(" "),
    brief: capitalize(joinWithCommas(paid) || terrainsOf(face)),
    scores: scorings.length > 0,
  };
}

function terrainsOf(face: Face): string {
  const types = new Set(segmentsOf(face).map(({ type }) => type));
  const shown = [...types].filter((type) => type !== "field").reverse();
  return joinWithCommas([
    face.kind.set === "river" && NAMES.river,
    ...shown.map((type) => NAMES[type]),
  ]);
}

export function toAct(view: View): number[] {
  const { current } = gameOf(view);
  return current === null ? [] : [current];
}

export function notice(view: View): string | null {
  const { extraTurn, tilesLeft, inHand } = gameOf(view);
  if (extraTurn) return t("A second turn, thanks to the builder");
  return inHand && tilesLeft === 0 ? t("The last tile") : null;
}

export function describeEnding(_ending: string, view: View): string {
  const scores = gameOf(view).players.map(({ score }) => score);
  const [count = 0, ...rest] = scores.sort((one, other) => other - one);
  const others = formatList(rest.filter((score) => score < count).map(String));
  return others
    ? t(
        "{count, plural, one {with {count} point to {others}} other {with {count} points to {others}}}",
        { count, others },
      )
    : t("{count, plural, one {with {count} point} other {with {count} points}}", { count });
}
