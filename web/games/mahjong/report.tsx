import type { LogEntry } from "../../shell/game";
import type { View } from "../../shell/view";
import { type Kind, nameOf } from "./kinds";
import { inOrder, text } from "./reading";
import { Back, Face } from "./Tile";
import { type Move, movesOf, tableOf } from "./table";
import { CALLS, DRAWS, figure, isolated, roundName, windName } from "./words";

/** What the moves before one tell about it. */
interface Setting {
  round: number;
  dealer: number;
  names: string[];
  /** The tile that a chi or a ron would take. Only a kita names none. */
  offered: Kind;
}

/** Stepping back asks for the log of every view that the game has had. */
const entries = new WeakMap<Move, LogEntry>();

/** One entry for each public action and each deal. The entries of a hand share a round. */
export function log(view: View): LogEntry[] {
  const names = inOrder(view, "Player").map((player) => isolated(text(player, "name")));
  const hand: Setting = { round: 0, dealer: 0, names, offered: "" };
  return movesOf(view).map((move) => {
    if (move.verb === "deal") {
      hand.round++;
      hand.dealer = Number(move.rest[0]?.slice(1)) - 1;
    }
    const entry = entries.get(move) ?? entryOf(move, hand);
    entries.set(move, entry);
    if (move.verb !== "ron") hand.offered = move.rest[0] ?? "4z";
    return entry;
  });
}

function entryOf({ seat, verb, rest }: Move, { round, dealer, names, offered }: Setting): LogEntry {
  const [first = "", second] = rest;
  if (verb === "deal") return { round, seat, text: roundName(first, Number(second)) };
  if (seat === null) return { round, seat, text: DRAWS[first]?.[0] ?? "Draw", scores: true };
  const wind = windName("ESWN".charAt((seat - dealer + names.length) % names.length));
  const kind = verb === "kita" ? "4z" : verb === "chi" || verb === "ron" ? offered : first;
  return {
    round,
    seat,
    text: `${names[seat]} (${wind}) ${deed(verb, rest)}`,
    brief: verb === "discard" ? `${wind} discards` : `${wind}: ${CALLS[verb]}`,
    picture: kind ? <Face kind={kind} /> : <Back />,
    scores: verb === "ron" || verb === "tsumo",
  };
}

function deed(verb: string, [first = "", second = ""]: string[]): string {
  const tile = nameOf(first);
  const deeds: Record<string, string> = {
    discard: `discards ${tile}`,
    riichi: `declares riichi with ${tile}`,
    chi: `calls chi with ${tile} and ${nameOf(second)}`,
    pon: `calls pon on ${tile}`,
    kan: `calls kan on ${tile}`,
    ankan: `makes a concealed kan of ${tile}`,
    kakan: `adds ${tile} to a pon`,
    kita: "sets a North aside",
    tsumo: "wins by tsumo",
    ron: "calls ron",
    abort: "shows nine terminals",
  };
  return deeds[verb] ?? verb;
}

/** Nobody while a tile may be claimed: who could call is a secret. */
export function toAct(view: View): number[] {
  const { phase, current } = tableOf(view);
  return phase === "turn" && current !== null ? [current] : [];
}

export function notice(view: View): string | null {
  const { phase, tilesLeft } = tableOf(view);
  if (phase === "claims") return "Calls are open";
  if (phase === "result") return "The hand is over";
  return tilesLeft === 0 ? "The last tile" : null;
}

export function describeEnding(ending: string, view: View): string {
  const top = Math.max(...tableOf(view).players.map(({ score }) => score));
  const reasons: Record<string, string> = {
    dealer_stop: ", as the last dealer",
    sudden_death: ", in the extension",
    bankruptcy: ", as a player fell below zero",
  };
  return `with ${figure(top)} points${reasons[ending] ?? ""}`;
}
