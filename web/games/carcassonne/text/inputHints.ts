import type { Refusal } from "../../../api/refusal";
import type { View } from "../../../api/view";
import { joinWithCommas } from "../../../i18n/format";
import { Atlas, placesOn, segmentAt } from "../model/atlas";
import { placementsOf } from "../model/fit";
import { type FigureKind, type Land, landOf, sameCell } from "../model/gameState";
import { t } from "../locales";
import { COMPASS, numbersIn } from "../speech/parseTyped";
import { EDGES } from "../model/tiles";
import { describeSegment, FIGURE_NAMES, NAMES, TURN_NAMES, towards } from "./words";

/** Only the server's English tells the causes of one reason apart, so it is searched for them. */
const BY_REASON: Readonly<Record<string, (message: string, land: Land) => string>> = {
  cell_taken: () => t("A tile lies there already."),
  edge_mismatch: edgeMismatch,
  no_abbot: () => t("You have no abbot on the map."),
  no_farmers: () => t("This game is played without farmers."),
  no_figure: (message) => {
    const figure = FIGURE_NAMES[figureIn(message)];
    return message.startsWith("you")
      ? t("You have no {figure} left.", { figure })
      : t("This game has no {figure}.", { figure });
  },
  no_own_follower: (message) =>
    figureIn(message) === "pig"
      ? t("The pig needs a follower of yours in that field.")
      : t("The builder needs a follower of yours on that road or in that city."),
  no_position: (_, land) => `${t("This tile has no such spot.")} ${listSpots(land)}`,
  not_beside_map: () => t("That cell shares no edge with a tile."),
  occupied: (message) => {
    if (message.includes("road")) return t("That road already holds a follower.");
    return message.includes("city")
      ? t("That city already holds a follower.")
      : t("That field already holds a follower.");
  },
  river: (message) =>
    message.includes("bend")
      ? t("The river may not bend the same way twice in a row.")
      : t("A river tile has to continue the river."),
  unreadable,
  wrong_step: (_, { inHand }) => {
    if (!inHand) return t("A turn begins with drawing a tile.");
    return inHand.laid
      ? t("The tile has been laid: put a follower on it, or skip.")
      : t("The drawn tile has to be laid first.");
  },
  wrong_terrain: (message) => {
    if (message.startsWith("only")) return t("Only an abbot goes into a garden.");
    const figure = figureIn(message);
    if (figure === "abbot") return t("The abbot goes only into a cloister or a garden.");
    return figure === "pig"
      ? t("The pig goes only into a field.")
      : t("The builder goes only on a road or into a city.");
  },
};

export function explain({ reason = "", message }: Refusal, view: View): string | null {
  return BY_REASON[reason]?.(message, landOf(view)) ?? null;
}

function figureIn(message: string): FigureKind {
  const kinds = ["big", "abbot", "builder", "pig"] as const;
  return kinds.find((kind) => message.includes(kind)) ?? "follower";
}

function edgeMismatch(message: string): string {
  const [, ...words] = /(\w+) would meet a (\w+)/.exec(message) ?? [];
  const [own, other] = words.map((word) => EDGES.find((edge) => edge === word));
  if (!own || !other) return t("The edges do not match.");
  return t("The edges do not match: the tile has {own}, and its neighbour there has {other}.", {
    own: towards(own, [COMPASS.findIndex((side) => message.endsWith(side))]),
    other: NAMES[other],
  });
}

/** The message quotes what was typed, which may have been a cell where the tile fits in several ways. */
function unreadable(message: string, land: Land): string {
  const { inHand, tiles } = land;
  if (!inHand) return t("A turn begins with drawing a tile.");
  if (inHand.laid) return `${t("Type the number of a spot, or “skip”.")} ${listSpots(land)}`;
  const [x = Number.NaN, y = Number.NaN] = numbersIn(/^"(.*)"/.exec(message)?.[1] ?? "");
  const ways = placementsOf(inHand.face, new Atlas(tiles))
    .filter((tile) => sameCell(tile, { x, y }))
    .map(({ face }) => TURN_NAMES[face.turns]);
  if (ways.length === 0) return t("Type a cell and how the tile lies, as in “2 -1 left”.");
  return t("Add how the tile lies. There it fits: {ways}.", { ways: joinWithCommas(ways) });
}

function listSpots({ inHand }: Land): string {
  const spots = (inHand?.laid ? placesOn(inHand.laid) : []).map(
    (place) => `${place.position} ${describeSegment(place.tile.face, segmentAt(place))}`,
  );
  return t("The spots: {spots}.", { spots: joinWithCommas(spots) });
}
