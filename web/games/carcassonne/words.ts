import { capital, isolated, listed } from "../../shell/words";
import type { Feature, FigureKind, Land, Scoring } from "./land";

export { capital, counted, listed } from "../../shell/words";

export const FIGURE_NAMES: Record<FigureKind, string> = {
  follower: "follower",
  big: "big follower",
  abbot: "abbot",
  builder: "builder",
  pig: "pig",
};

export function namesOf(land: Land, seats: readonly number[]): string {
  return listed(seats.map((seat) => isolated(land.players[seat]?.name)));
}

export function describeScoring(land: Land, { type, points, seats }: Scoring): string {
  return `${capital(type)}: ${points}${seats.length > 1 ? " each" : ""} for ${namesOf(land, seats)}`;
}

export function describeFeature(land: Land, { type, owners }: Feature): string {
  return `${capital(type)} held by ${namesOf(land, owners) || "nobody"}`;
}
