import { type Refusal, refusalText } from "../../../api/refusal";
import type { View } from "../../../api/view";
import { joinWithCommas } from "../../../i18n/format";
import { t } from "../locales";
import { cellOptionsIn } from "../model/actions";
import { gameOf, type LaidTile, sameCell } from "../model/gameState";
import { segmentsOf } from "../model/tiles";
import { numbersIn } from "../speech/parseTyped";
import { describeSegment, TURN_NAMES } from "./words";

/** Says what to type instead, where the server's sentence knows only the notation of the API. */
export function explain(refusal: Refusal, view: View, actions: readonly string[]): string | null {
  const { inHand } = gameOf(view);
  if (refusal.reason === "no_position" && inHand?.laid)
    return `${refusalText(refusal)} ${listSpots(inHand.laid)}`;
  if (refusal.reason !== "unreadable") return null;
  if (!inHand) return t("A turn begins with drawing a tile.");
  if (inHand.laid) return `${t("Type the number of a spot, or “skip”.")} ${listSpots(inHand.laid)}`;

  // The text may have named a cell where the tile fits in several ways.
  const [x = Number.NaN, y = Number.NaN] = numbersIn(`${refusal.values?.action}`);
  const option = cellOptionsIn(actions, inHand.face.kind).find((one) => sameCell(one, { x, y }));
  if (!option) return t("Type a cell and how the tile lies, as in “2 -1 left”.");
  const ways = joinWithCommas(option.turns.map((turns) => TURN_NAMES[turns] ?? ""));
  return t("Add how the tile lies. There it fits: {ways}.", { ways });
}

function listSpots({ face }: LaidTile): string {
  const spots = segmentsOf(face).map(
    (segment) => `${segment.position} ${describeSegment(face, segment)}`,
  );
  return t("The spots: {spots}.", { spots: joinWithCommas(spots) });
}
