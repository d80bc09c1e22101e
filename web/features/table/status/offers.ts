import type { TableState } from "../../../api/types";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import { nameOf } from "../seats";

/** An open offer. The commands `accept_KIND` and `decline_KIND` answer it. */
interface Offer {
  kind: "takeback" | "draw" | "pause";
  seats: number[];
}

/** The offer to show: one that the viewer can answer, or else one of their own. */
export function offerAt({ info, state }: LiveTable): Offer | undefined {
  const { takebackOffer, drawOffer, pauseOffer, pausedAt } = info;
  const all: Offer[] = [
    // It is shown again after a pause, when it can be answered.
    { kind: "takeback", seats: takebackOffer === null || pausedAt ? [] : [takebackOffer] },
    { kind: "draw", seats: drawOffer === null ? [] : [drawOffer] },
    { kind: "pause", seats: pauseOffer },
  ];
  const standing = all.filter(({ seats }) => seats.length > 0);
  return standing.find((offer) => !isOwn(offer, state)) ?? standing.at(-1);
}

export function isOwn({ seats }: Offer, { seat }: TableState): boolean {
  return seat !== null && seats.includes(seat);
}

export function offerLine(offer: Offer, state: TableState): string {
  const own = isOwn(offer, state);
  const name = nameOf(state, offer.seats[0] ?? 0);
  switch (offer.kind) {
    case "takeback":
      return own
        ? t("You have asked to take a move back")
        : t("{name} asks to take a move back", { name });
    case "draw":
      return own ? t("You have offered a draw") : t("{name} offers a draw", { name });
    case "pause":
      return own ? t("You have asked for a pause") : t("{name} asks for a pause", { name });
  }
}
