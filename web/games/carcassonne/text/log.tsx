import type { View } from "../../../api/view";
import { memoize } from "../../../api/viewProperties";
import type { LogEntry } from "../../../app/game";
import { capitalize, formatList, joinWithCommas } from "../../../i18n/format";
import { type Drawn, type Land, landOf } from "../model/gameState";
import { t } from "../locales";
import { Tile } from "../pieces/Tile";
import { type Face, segmentsOf } from "../model/tiles";
import { cellWords, describeFace, NAMES, pointCount, scoringInFull } from "./words";

/** One entry for each tile that was laid or discarded. The shell asks at every redraw. */
export const log = memoize((view: View): LogEntry[] => {
  const land = landOf(view);
  return land.drawn
    .filter(({ seat, laid, discarded }) => seat !== null && (laid || discarded))
    .map((drawn, turn) => ({ round: turn + 1, ...entryOf(land, drawn) }));
});

function entryOf(land: Land, { index, face, seat, laid }: Drawn): Omit<LogEntry, "round"> {
  const tile = describeFace(face);
  const picture = <Tile face={face} size={28} lazy />;
  if (!laid) {
    const text = t("Fitted nowhere: {tile}.", { tile });
    return { seat, picture, text, brief: t("Fitted nowhere") };
  }
  const scorings = land.scorings.filter(({ after, final }) => after === index && !final);
  const paid = scorings.map(({ type, points }) => `${NAMES[type]} · ${pointCount(points)}`);
  return {
    seat,
    picture,
    text: [
      t("Tile at {cell}: {tile}.", { tile, cell: cellWords(laid) }),
      ...scorings.map((scoring) => scoringInFull(land, scoring)),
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
  const { current } = landOf(view);
  return current === null ? [] : [current];
}

export function notice(view: View): string | null {
  const { extraTurn, tilesLeft, inHand } = landOf(view);
  if (extraTurn) return t("A second turn, thanks to the builder");
  return inHand && tilesLeft === 0 ? t("The last tile") : null;
}

export function describeEnding(_ending: string, view: View): string {
  const scores = landOf(view).players.map(({ score }) => score);
  const [count = 0, ...rest] = scores.sort((one, other) => other - one);
  const others = formatList(rest.filter((score) => score < count).map(String));
  return others
    ? t(
        "{count, plural, one {with {count} point to {others}} other {with {count} points to {others}}}",
        { count, others },
      )
    : t("{count, plural, one {with {count} point} other {with {count} points}}", { count });
}
