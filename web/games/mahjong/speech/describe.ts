import type { View } from "../../../api/view";
import type { Listener, Passage } from "../../../app/speech";
import { formatNumber, joinWithCommas } from "../../../i18n/format";
import { t } from "../locales";
import { type Kind, suitOf } from "../model/kinds";
import { resultsOf } from "../model/results";
import {
  isBetweenHands,
  kindsOf,
  type Player,
  type Table,
  type Tile,
  tableOf,
} from "../model/table";
import { ordersInWords } from "../orders/orders";
import { nameAndSeat, nameOf, namesOf, relativePositionOf, seatName } from "../text/names";
import { meldInWords, notesOnDiscard, roundName, waitsAfter, waitsInWords } from "../text/words";
import { resultInWords, shownInWords } from "./result";

type Line = string | false | null | undefined;

const passage = (heading: string, lines: readonly Line[]): Passage => ({
  heading,
  lines: lines.filter((line) => typeof line === "string").filter(Boolean),
});

/** What a decision needs comes first. The players follow in turn, from the listener on. */
export function describe(view: View, listener: Listener): Passage[] {
  const table = tableOf(view);
  if (table.phase === "") return [];
  const { players } = table;
  const own = players[listener.seat ?? -1];
  const inTurn = [...players.slice(own?.seat ?? 0), ...players.slice(0, own?.seat ?? 0)];
  const last = resultsOf(view).at(-1);
  const result = last ? [...resultInWords(last, listener), ...shownInWords(last, listener)] : [];
  const ended = isBetweenHands(table);
  const who = ({ seat, wind }: Player) => nameAndSeat(listener.names[seat], wind);
  const where = ({ seat }: Player) => own && relativePositionOf(seat, own.seat, players.length);
  return [
    passage(t("Result"), ended ? result : []),
    passage(t("Your hand"), own ? handLines(own) : []),
    passage(t("Waits"), own ? waitLines(table) : []),
    passage(t("My calls"), own ? ordersInWords(own) : []),
    passage(t("Round"), roundLines(table, who)),
    passage(
      t("Scores"),
      inTurn.map((player) =>
        t("{who}: {score}", { who: who(player), score: formatNumber(player.score) }),
      ),
    ),
    ...inTurn.map((player) =>
      passage(
        joinWithCommas([who(player), where(player)]),
        openLines(player, table, player === own),
      ),
    ),
    passage(t("Last hand"), ended ? [] : result),
  ];
}

function handLines({ hand, melds, furiten }: Player): Line[] {
  const held = kindsOf(hand.filter(({ drawn }) => !drawn));
  const drawn = hand.find((tile) => tile.drawn);
  return [
    ...[..."mpsz"].map((suit) => namesOf(held.filter((kind) => suitOf(kind) === suit))),
    drawn && t("Just drawn: {tile}", { tile: nameOf(drawn.kind) }),
    ...melds.map(meldInWords),
    furiten && t("You are furiten, so you can win only by tsumo."),
  ];
}

function waitLines({ waits }: Table): Line[] {
  const discards = new Set<Kind | null>(waits.map(({ after }) => after));
  return [...discards].sort().map((discard) => {
    const lines = waitsInWords(waitsAfter(discard, waits));
    return discard
      ? t("Discard {tile} to wait on {waits}", { tile: nameOf(discard), waits: lines })
      : t("You wait on {waits}", { waits: lines });
  });
}

function roundLines(table: Table, who: (player: Player) => string): Line[] {
  const { phase, offered, sticks } = table;
  const current = table.players[table.current ?? -1];
  return [
    roundName(table.round, table.honba),
    current && phase === "turn" && t("{who} is to discard", { who: who(current) }),
    current &&
      offered &&
      phase === "claims" &&
      t("{tile} from {who} may be called", { tile: nameOf(offered.kind), who: who(current) }),
    phase === "declarations" && t("The wall has run out: declare tenpai or noten."),
    t("{count, plural, one {{count} tile left} other {{count} tiles left}}", {
      count: table.tilesLeft,
    }),
    t("Dora: {tiles}", { tiles: namesOf(table.dora) }),
    t("Dora indicators: {tiles}", { tiles: namesOf(kindsOf(table.indicators)) }),
    sticks > 0 &&
      t(
        "{count, plural, one {{count} riichi stick on the table} other {{count} riichi sticks on the table}}",
        { count: sticks },
      ),
  ];
}

/** Describes a player's discards and melds. The listener's own hand has a separate passage. */
function openLines(player: Player, { players }: Table, own: boolean): Line[] {
  const { seat, riichi, river, melds, kita, hand } = player;
  // They have left the river, but count for furiten.
  const taken = players
    .flatMap((other) => other.melds.filter(({ from }) => from === seat))
    .flatMap(({ tiles }) => kindsOf(tiles.filter(({ sideways }) => sideways)));
  const called = melds.map((meld) => {
    const giver = players[meld.from ?? -1];
    const tile = meld.tiles.find(({ sideways }) => sideways);
    if (!giver || !tile) return meldInWords(meld);
    const source = t("{tile} from {seat}", { tile: nameOf(tile.kind), seat: seatName(giver.wind) });
    return t("{tile} ({notes})", { tile: meldInWords(meld), notes: source });
  });
  return [
    riichi && t("In riichi"),
    river.length > 0 &&
      t("Discards: {tiles}", { tiles: joinWithCommas(river.map(discardInWords)) }),
    taken.length > 0 && t("Discards that were called: {tiles}", { tiles: namesOf(taken) }),
    river.length + taken.length === 0 && t("No discards"),
    ...called,
    kita.length > 0 && t("Norths set aside: {count}", { count: kita.length }),
    !own && hand.length > 0 && t("Hand: {tiles}", { tiles: namesOf(kindsOf(hand)) }),
  ];
}

function discardInWords(tile: Tile): string {
  const notes = notesOnDiscard(tile);
  return notes ? t("{tile} ({notes})", { tile: nameOf(tile.kind), notes }) : nameOf(tile.kind);
}
