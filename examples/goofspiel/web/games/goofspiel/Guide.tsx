import { Topic } from "../../features/rules/Topic";
import { Column } from "./Card";
import { t } from "./locales";
import type { Round } from "./table";

const ROUNDS: Round[] = [
  { prize: 6, bids: [7, 5], winner: 0 },
  { prize: 2, bids: [3, 3] },
  { prize: 4, bids: ["hidden"] },
];

export function Guide() {
  return (
    <Topic
      title={t("Seven rounds")}
      figure={
        <div class="goof-row goof-example">
          {ROUNDS.map((round) => (
            <Column key={round.prize} round={round} nearSeat={0} />
          ))}
        </div>
      }
      caption={t("Clubs took the 6, nobody took the 2, and the 4 is being bid for.")}
    >
      <p>{t("You each hold the cards 1 to 7. Seven prizes, worth 1 to 7, lie face down.")}</p>
      <p>
        {t(
          "In each round a prize is turned up, and you each bid one card, unseen. The higher bid takes the prize; if the bids are equal, nobody does. Both cards are spent.",
        )}
      </p>
      <p>{t("Whoever has more points in the end wins.")}</p>
    </Topic>
  );
}
