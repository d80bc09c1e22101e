import type { View } from "../../api/view";

export const SEATS = [0, 1];
export const CARDS = [1, 2, 3, 4, 5, 6, 7];

/** A card's number, or that it lies face down. */
export type Face = number | "hidden";

export interface Round {
  prize: Face;
  /** By seat, as far as they are made. */
  bids: Face[];
  winner?: number;
}

/** A view, with types. It is empty until the game has begun. */
export function tableOf(view: View) {
  const players = SEATS.map((seat) => view.find(`Player@${seat}`));
  const toAct = SEATS.filter((seat) => players[seat]?.get("toAct"));
  const rounds = CARDS.map((_, index): Round => {
    const round = view.find(`Round@${index}`);
    const [prize, first, second, winner] = ["prize", "bid0", "bid1", "winner"].map(
      (property) => round?.all(property).map(Number)[0],
    );
    const faceDown = round && toAct.includes(1) ? "hidden" : undefined;
    const bids = [first ?? faceDown, second].filter((bid): bid is Face => bid !== undefined);
    return { prize: prize ?? "hidden", bids, winner };
  });
  return {
    toAct,
    rounds,
    finished: rounds.filter(isFinished),
    current: rounds.find((round) => round.prize !== "hidden" && !isFinished(round)),
    /** By seat: the cards that no finished round has shown. */
    unshown: players.map((player) => player?.all("unshown").map(Number).sort() ?? []),
    scores: players.map((player) => Number(player?.get("score") ?? 0)),
  };
}

export function isFinished({ bids }: Round): boolean {
  return bids.length === SEATS.length;
}
