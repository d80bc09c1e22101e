import type { TableState } from "../../../api/types";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import { isOnDevice, nameOf } from "../seats";

/** An open offer. The commands `accept_KIND` and `decline_KIND` answer it. */
interface Offer {
  kind: "takeback" | "draw" | "pause";
  seats: number[];
}

/** The offer to show: one that the viewer can answer, or else one of their own. */
export function offerAt({ info, state }: LiveTable): Offer | undefined {
  const { takebackOffer, takebackConsent, drawOffer, pauseOffer, pausedAt } = info;
  const all: Offer[] = [
    // It is shown again after a pause, when it can be answered.
    {
      kind: "takeback",
      seats: takebackOffer === null || pausedAt ? [] : [takebackOffer, ...takebackConsent],
    },
    { kind: "draw", seats: drawOffer === null ? [] : [drawOffer] },
    { kind: "pause", seats: pauseOffer },
  ];
  const standing = all.filter(({ seats }) => seats.length > 0);
  return standing.find((offer) => !isOwn(offer, state)) ?? standing.at(-1);
}

/** Seats that share a device agree on a pause or a takeback as one, but not on a draw. */
export function isOwn({ kind, seats }: Offer, state: TableState): boolean {
  return seats.some((seat) => (kind === "draw" ? seat === state.seat : isOnDevice(state, seat)));
}

export function offerLine(offer: Offer, state: TableState): string {
  const own = isOwn(offer, state);
  const name = nameOf(state, offer.seats[0] ?? 0);
  switch (offer.kind) {
    case "takeback":
      if (own && !isOnDevice(state, offer.seats[0] ?? 0))
        return t("You have agreed to the takeback");
      return own
        ? t("You have asked to take a move back")
        : t("{name} asks to take a move back", { name });
    case "draw":
      return own ? t("You have offered a draw") : t("{name} offers a draw", { name });
    case "pause":
      return own ? t("You have asked for a pause") : t("{name} asks for a pause", { name });
  }
}
