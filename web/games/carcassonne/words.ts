import { capital } from "../../shell/words";
import type { Feature, FigureKind, Land, Scoring } from "./land";

export { capital, counted } from "../../shell/words";

export const FIGURE_NAMES: Record<FigureKind, string> = {
  follower: "follower",
  big: "big follower",
  abbot: "abbot",
  builder: "builder",
  pig: "pig",
};

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** Isolated, so that a name written right to left does not turn the sentence round. */
export function namesOf(land: Land, seats: readonly number[]): string {
  return listed(seats.map((seat) => `\u2068${land.players[seat]?.name}\u2069`));
}

export function describeScoring(land: Land, { type, points, seats }: Scoring): string {
  return `${capital(type)}: ${points}${seats.length > 1 ? " each" : ""} for ${namesOf(land, seats)}`;
}

export function describeFeature(land: Land, { type, owners }: Feature): string {
  return `${capital(type)} held by ${namesOf(land, owners) || "nobody"}`;
}
