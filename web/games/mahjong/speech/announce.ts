import type { View } from "../../../api/view";
import type { Listener } from "../../../app/speech";
import { t } from "../locales";
import { resultsOf } from "../model/results";
import { isBetweenHands, kindsOf, type Move, type Table, tableOf } from "../model/table";
import { describeMove } from "../text/log";
import { nameOf, namesOf, seatName } from "../text/names";
import { roundName, waitsAfter, waitsInWords } from "../text/words";
import { resultInWords } from "./result";

/** The number of tiles left is announced when it falls to each of these. */
const FEW_TILES = [12, 4];

/** Announces the new moves in order, and then the changes to the wall and the listener's hand. */
export function announce(before: View, after: View, listener: Listener): string[] {
  const [earlier, now] = [tableOf(before), tableOf(after)];
  const lines = movesInWords(after, earlier.moves.length, listener);
  if (isBetweenHands(now) || now.phase === "") return lines;
  const dealt = now.moves.slice(earlier.moves.length).some(({ verb }) => verb === "deal");
  const from = dealt ? null : earlier;
  const announcements = [
    ...wallAnnouncements(from, now),
    ...handAnnouncements(from, now, listener.seat ?? -1),
  ];
  return [...lines, ...announcements.filter((line) => typeof line === "string")];
}

const endsHand = (move: Move | undefined) => ["ron", "tsumo", "draw"].includes(move?.verb ?? "");

function movesInWords(view: View, first: number, listener: Listener): string[] {
  const { moves } = tableOf(view);
  let hand = -1;
  let winds: string[] = [];
  const seatOf = (seat: number) => seatName(winds[seat] ?? "");
  return moves.flatMap((move, index) => {
    if (move.verb === "deal") {
      hand++;
      winds = move.winds;
    }
    if (index < first) return [];
    if (move.verb === "deal") {
      const round = roundName(move.rest[0] ?? "", Number(move.rest[1]));
      if (listener.seat === null) return [round];
      return [round, t("You are {seat}", { seat: seatOf(listener.seat) })];
    }
    if (endsHand(move)) {
      // Several rons share one result.
      const result = endsHand(moves[index - 1]) ? undefined : resultsOf(view)[hand];
      return result ? resultInWords(result, listener) : [];
    }
    return move.seat === listener.seat
      ? describeOwnMove(move)
      : describeMove(seatOf(move.seat ?? 0), move);
  });
}

function describeOwnMove({ verb, rest: [first = "", second = ""] }: Move): string {
  const values = { tile: nameOf(first), other: nameOf(second) };
  const sentences: Record<string, () => string> = {
    discard: () => t("You discard {tile}", values),
    riichi: () => t("You declare riichi with {tile}", values),
    chi: () => t("You call chi with {tile} and {other}", values),
    pon: () => t("You call pon on {tile}", values),
    kita: () => t("You set a North aside"),
    abort: () => t("You show nine terminals"),
  };
  return sentences[verb]?.() ?? t("You make a kan of {tile}", values);
}

/** `from` is null after a deal, when everything is announced afresh. */
function wallAnnouncements(from: Table | null, now: Table) {
  const { tilesLeft } = now;
  const low = FEW_TILES.some((few) => tilesLeft <= few && (from?.tilesLeft ?? 0) > few);
  return [
    from?.indicators.length !== now.indicators.length &&
      t("Dora: {tiles}", { tiles: namesOf(now.dora) }),
    low &&
      t("{count, plural, one {{count} tile left} other {{count} tiles left}}", {
        count: tilesLeft,
      }),
  ];
}

function handAnnouncements(from: Table | null, now: Table, seat: number) {
  const own = now.players[seat];
  if (!own) return [];
  const earlier = from?.players[seat];
  const drawn = own.hand.find((tile) => tile.drawn);
  const held = kindsOf(own.hand.filter((tile) => tile !== drawn));
  const waits = waitsAfter(null, now.waits);
  return [
    !from && t("Your hand: {tiles}", { tiles: namesOf(held) }),
    drawn &&
      !earlier?.hand.some(({ id }) => id === drawn.id) &&
      t("You draw {tile}", { tile: nameOf(drawn.kind) }),
    waits.length > 0 &&
      !(from && waitedAlike(from, now, seat)) &&
      t("You wait on {waits}", { waits: waitsInWords(waits) }),
    own.furiten && !earlier?.furiten && t("You are furiten, so you can win only by tsumo."),
  ];
}

/** During a turn, the waits that a hand had are those that discarding the draw leaves. */
function waitedAlike(from: Table, now: Table, seat: number): boolean {
  const drawn = from.players[seat]?.hand.find((tile) => tile.drawn);
  const kinds = ({ waits }: Table, discard: string | null) =>
    `${kindsOf(waitsAfter(discard, waits))}`;
  return kinds(from, drawn?.kind ?? null) === kinds(now, null);
}
