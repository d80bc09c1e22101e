import "./cards.css";
import { describeRound } from "./report";
import { type Face, isFinished, type Round } from "./table";

/** The seats' suits, and that of the prizes. U+FE0E keeps a phone from drawing an emoji. */
const SUITS = ["♣\uFE0E", "♥\uFE0E", "♦\uFE0E"];
const PRIZES = 2;

export function SeatMark({ seat }: { seat: number }) {
  return <span aria-hidden="true">{SUITS[seat]}</span>;
}

/** Without a face, the empty place for a card. */
export function Card({ suit, face }: { suit: number; face?: Face }) {
  return (
    <span class="goof-card" data-suit={suit} data-face={face} key={face}>
      {typeof face === "number" && [face, <SeatMark key="suit" seat={suit} />]}
    </span>
  );
}

/** A prize between its two bids. It leans towards the one that took it. */
export function Column({ round, nearSeat }: { round: Round; nearSeat: number }) {
  const { prize, bids, winner } = round;
  const taker = winner === undefined ? "nobody" : winner === nearSeat ? "near" : "far";
  return (
    <div
      class="goof-round"
      role="img"
      aria-label={describeRound(round)}
      data-taker={isFinished(round) ? taker : undefined}
    >
      <Card suit={1 - nearSeat} face={bids[1 - nearSeat]} />
      <Card suit={PRIZES} face={prize} />
      <Card suit={nearSeat} face={bids[nearSeat]} />
    </div>
  );
}
