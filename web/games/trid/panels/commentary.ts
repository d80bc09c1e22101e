import type { View } from "../../../api/view";
import type { Commentary, Notes } from "../../../app/game";
import { t } from "../locales";
import { readPosition } from "../model/view";
import { describeAction } from "../speech/moves";

export const commentary: Commentary = {
  moment,
  describe: (action, view) => describeAction(readPosition(view), action),
  fault,
  reviewer: t(
    "The reviewer is the master bot with less time. It looks about five moves ahead for each player, so trust it on tactics more than on long plans; it has not been rated against people.",
  ),
  columns: [
    { note: "mate in", title: t("Mates in"), meaning: t("moves to a forced win"), write: String },
    { note: "mated in", title: t("Mated in"), meaning: t("moves to a forced loss"), write: String },
  ],
  balance: { clear: 3, decisive: 9.55 },
};

function fault(played: Notes, best: Notes): string | null {
  if (played["mated in"] && !best["mated in"])
    return t("allows mate in {count}", { count: played["mated in"] });
  return best["mate in"] && !played["mate in"]
    ? t("misses mate in {count}", { count: best["mate in"] })
    : null;
}

function moment(view: View): string {
  // The last field of the position string.
  const number = view.one("TridGame")?.get("position")?.split(" ").at(-1) ?? "1";
  return t("Move {number}", { number: Number(number) });
}
