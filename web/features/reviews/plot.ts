import { formatNumber, formatSigned } from "../../i18n/format";
import type { Size } from "../../ui/useElementSize";
import { type Analysis, decisionCount } from "./analysis";
import { t } from "./locales";
import type { Scene } from "./useReview";

/** In pixels: room for a mistake's mark at the edge. */
const INSET = 9;

/** The graph's contents, in pixels. */
export interface Plot {
  /** SVG points: the first seat's lead if the game has a balance, else each seat's score. */
  lines: string[];
  /** The horizontal grid lines. */
  levels: { y: number; label: string }[];
  chapters: { x: number; label: string }[];
  /** How far the graph reaches. The rest is kept free for the decisions that are still to come. */
  end: number;
  xOf(scene: Scene): number;
  /** The point lies on the line of the seat that decided. */
  yOf(scene: Scene): number;
}

export function plotOf(analysis: Analysis, { width, height }: Size): Plot {
  const { scenes, game, state, isWhole } = analysis;
  const { balance, chapter } = game.commentary;
  // A single player's lead over the average would always be zero.
  const leads = game.commentary.leads && state.seats.length > 1;
  const outlooks = scenes.map(({ outlook }) => outlook);
  if (!balance && state.results) outlooks.push(state.results.map(({ score }) => score));
  const course = leads ? outlooks.map(lessAverage) : outlooks;
  const values = course.flat();
  const [least, most] = [Math.min(...values), Math.max(...values)];

  // Large leads are compressed, so that a won game does not flatten the small leads before it.
  function shareOf(value: number): number {
    if (balance) return (1 + Math.tanh(value / balance.clear / 1.5)) / 2;
    return most > least ? (value - least) / (most - least) : 0.5;
  }
  const points = course.length + decisionCount(analysis) - scenes.length;
  const drawn = isWhole ? course : course.slice(0, scenes.length);
  const x = (index: number) => INSET + ((width - 2 * INSET) * index) / Math.max(points - 1, 1);
  const y = (value = 0) => INSET + (height - 2 * INSET) * (1 - shareOf(value));

  const names = scenes.map(({ view }) => chapter?.(view) ?? "");
  return {
    lines: (balance ? [0] : state.seats.map(({ seat }) => seat)).map((seat) =>
      drawn.map((outlook, index) => `${x(index)},${y(outlook[seat])}`).join(" "),
    ),
    levels: balance
      ? [{ y: y(0), label: "" }]
      : roundNumbers(least, most).map((value) => ({
          y: y(value),
          label: leads ? leadLabel(value) : formatNumber(value),
        })),
    chapters: names.flatMap((label, index) =>
      label === (names[index - 1] ?? "") ? [] : [{ x: x(index), label }],
    ),
    end: isWhole ? width : x(scenes.length - 1),
    xOf: ({ index }) => x(index),
    yOf: ({ index, seat }) => y(course[index]?.[balance ? 0 : seat]),
  };
}

function lessAverage(scores: number[]): number[] {
  const average = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  return scores.map((score) => score - average);
}

function leadLabel(lead: number): string {
  return lead === 0 ? t("average") : formatSigned(lead);
}

/** Up to three evenly spaced round numbers in a range. */
function roundNumbers(least: number, most: number): number[] {
  const rough = Math.max((most - least) / 3, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  return [0, 1, 2].map((count) => (first + count) * step).filter((value) => value <= most);
}
