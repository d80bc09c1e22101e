import type { View } from "../../api/view";
import type { BoardProps } from "../../app/game";
import { Card, Column } from "./Card";
import { t } from "./locales";
import { describeBid } from "./report";
import { CARDS, tableOf } from "./table";

export function Board({
  view,
  seat,
  nearSeat,
  actions,
  pending,
  act,
  explainCannotAct,
}: BoardProps) {
  const { rounds, current, unshown } = tableOf(view);

  const hand = (holder: number) =>
    CARDS.map((card) => {
      const action = `bid ${card}`;
      const held = unshown[holder]?.includes(card) && current?.bids[holder] !== card;
      const picture = <Card key={card} suit={holder} face={held ? card : undefined} />;
      if (!held || holder !== seat) return picture;
      return (
        <button
          key={card}
          type="button"
          aria-label={describeBid(action)}
          data-pending={action === pending || undefined}
          onClick={() => (actions.length > 0 ? act(action) : explainCannotAct())}
        >
          {picture}
        </button>
      );
    });

  return (
    <div class="goof-board">
      <div class="goof-cloth">
        <div class="goof-row">{hand(1 - nearSeat)}</div>
        <div class="goof-row">
          {rounds.map((round, index) => (
            <Column key={index} round={round} nearSeat={nearSeat} />
          ))}
        </div>
        <div class="goof-row">{hand(nearSeat)}</div>
      </div>
    </div>
  );
}

export function Holdings({ view, seat }: { view: View; seat: number }) {
  return (
    <>
      {t("{count, plural, one {{count} point} other {{count} points}}", {
        count: tableOf(view).scores[seat] ?? 0,
      })}
    </>
  );
}
