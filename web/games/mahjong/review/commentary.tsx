import type { View } from "../../../api/view";
import type { Commentary } from "../../../app/game";
import { capitalize } from "../../../i18n/format";
import { locale } from "../../../i18n/language";
import { t } from "../locales";
import { isRed, type Kind } from "../model/kinds";
import { type Table, tableOf } from "../model/table";
import { nameOf } from "../text/names";
import { CALLS, callOf, roundMark, roundName } from "../text/words";
import { Face } from "../tiles/Tile";

export const commentary: Commentary = {
  moment(view, seat) {
    const { round, honba, moves } = tableOf(view);
    const hand = moves.slice(moves.map(({ verb }) => verb).lastIndexOf("deal"));
    const made = hand.filter((move) => move.seat === seat && isDiscard(move.verb)).length;
    return t("{round}, turn {turn}", { round: roundName(round, honba), turn: made + 1 });
  },
  chapter(view) {
    const { round, honba } = tableOf(view);
    return roundMark(round, honba);
  },
  describe,
  picture(action, view) {
    const kind = subjectOf(action, tableOf(view));
    return kind && <Face kind={kind} />;
  },
  reviewer: t(
    "The reviewer is the master bot. It picks the same discard as the players of Tenhou's top room about seven times in ten; a loss is a network's estimate of how the hand will end, not a search of this position.",
  ),
  decimals: 0,
  columns: [
    {
      note: "shanten",
      title: t("Shanten"),
      meaning: t("tiles short of tenpai"),
      write: (count) => (count === 0 ? t("tenpai") : `${count}`),
    },
    {
      note: "useful",
      title: t("Useful"),
      meaning: t("unseen tiles that advance the hand"),
      write: (count) => `${Math.round(count)}`,
    },
    {
      note: "danger",
      title: t("Danger"),
      meaning: t("the chance of dealing in"),
      write: (chance) =>
        chance.toLocaleString(locale, { style: "percent", minimumFractionDigits: 1 }),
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
  const which = second && twins.length > 1 ? t("{tile}, drawn", { tile }) : tile;
  const call = CALLS[callOf(verb)] ?? action;
  if (verb === "discard") return capitalize(which);
  if (verb === "riichi") return t("Riichi, {tile}", { tile: which });
  if (verb === "chi")
    return t("Chi with {tile} and {other}", { tile: nameOf(first), other: nameOf(second) });
  if (verb === "pon" && [first, second].some(isRed))
    return t("Pon on {tile}, with the red five", { tile });
  return verb === "kita" || !tile ? call : t("{call} on {tile}", { call, tile });
}

/** The tile that an action is about. */
function subjectOf(action: string, { phase, offered }: Table): Kind | undefined {
  if (action === "kita") return "4z";
  return phase === "claims" ? offered?.kind : action.split(" ")[1];
}
