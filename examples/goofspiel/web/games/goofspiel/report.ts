import type { View } from "../../api/view";
import type { LogEntry } from "../../app/game";
import { t } from "./locales";
import { isFinished, type Round, tableOf } from "./table";

export function log(view: View): LogEntry[] {
  return tableOf(view).rounds.flatMap(({ prize, bids, winner }, index) =>
    bids.map((card, seat) => ({
      round: index + 1,
      seat,
      text:
        card === "hidden"
          ? t("A hidden bid for the prize {prize}", { prize })
          : t("A bid of {card} for the prize {prize}", { card, prize }),
      brief: `${card === "hidden" ? "?" : card}${seat === winner ? ` (+${prize})` : ""}`,
    })),
  );
}

export function notice(view: View): string | null {
  const { current } = tableOf(view);
  return current ? describeRound(current) : null;
}

export function describeBid(action: string): string {
  return t("Bid {card}", { card: action.replace("bid ", "") });
}

export function describeRound(round: Round): string {
  const { prize, bids } = round;
  if (prize === "hidden") return t("A prize, face down");
  if (!isFinished(round)) return t("The prize is {prize}", { prize });
  return t("Prize {prize}: clubs {clubs}, hearts {hearts}", {
    prize,
    clubs: bids[0] ?? 0,
    hearts: bids[1] ?? 0,
  });
}

export function describeEnding(_ending: string, view: View): string {
  const { scores } = tableOf(view);
  return t("by {high} to {low}", { high: Math.max(...scores), low: Math.min(...scores) });
}
