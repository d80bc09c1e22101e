import type { Commentary } from "../../shell/game";
import type { View } from "../../shell/view";
import { capital } from "../../shell/words";
import { type Kind, nameOf } from "./kinds";
import { Face } from "./Tile";
import { type Table, tableOf } from "./table";
import { CALLS, roundName } from "./words";

export const commentary: Commentary = {
  moment(view, seat) {
    const { round, honba, moves } = tableOf(view);
    const hand = moves.slice(moves.map(({ verb }) => verb).lastIndexOf("deal"));
    const made = hand.filter((move) => move.seat === seat && isDiscard(move.verb)).length;
    return `${roundName(round, honba)}, turn ${made + 1}`;
  },
  chapter(view) {
    const { round, honba } = tableOf(view);
    return honba > 0 ? `${round}·${honba}` : round;
  },
  describe,
  picture(action, view) {
    const kind = subjectOf(action, tableOf(view));
    return kind && <Face kind={kind} />;
  },
  columns: [
    {
      note: "shanten",
      title: "Shanten",
      meaning: "tiles short of tenpai",
      write: (count) => (count === 0 ? "tenpai" : `${count}`),
    },
    {
      note: "useful",
      title: "Useful",
      meaning: "unseen tiles that advance the hand",
      write: (count) => `${Math.round(count)}`,
    },
    {
      note: "danger",
      title: "Danger",
      meaning: "the chance of dealing in",
      write: (chance) => `${(100 * chance).toFixed(1)}%`,
    },
  ],
};

function isDiscard(verb: string): boolean {
  return verb === "discard" || verb === "riichi";
}

function describe(action: string, view: View): string {
  const [verb = "", first = "", second = ""] = action.split(" ");
  const table = tableOf(view);
  const kind = subjectOf(action, table);
  const tile = kind ? nameOf(kind) : "";
  const twins = table.players[table.current ?? 0]?.hand.filter((held) => held.kind === kind) ?? [];
  const which = second && twins.length > 1 ? ", drawn" : "";
  if (verb === "discard") return capital(tile) + which;
  if (verb === "riichi") return `Riichi, ${tile}${which}`;
  if (verb === "chi") return `Chi with ${nameOf(first).replace(/ \w+$/, "")} and ${nameOf(second)}`;
  if (verb === "pon" && `${first}${second}`.includes("0"))
    return `Pon on ${tile}, with the red five`;
  if (verb === "kita" || !tile) return CALLS[verb] ?? action;
  return `${CALLS[verb]} on ${tile}`;
}

/** The tile that an action is about. */
function subjectOf(action: string, { phase, offered }: Table): Kind | undefined {
  if (action === "kita") return "4z";
  return phase === "claims" ? offered?.kind : action.split(" ")[1];
}
