import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas, TableState } from "../../api/types";
import { useFetch } from "../../api/useFetch";
import type { View } from "../../api/view";
import { Link } from "../../app/router";
import { bidiIsolate, formatSigned, playerName } from "../../i18n/format";
import { GuestMark } from "../players/PlayerName";
import { useNow } from "./clock/serverTime";
import { t } from "./locales";
import { isOnDevice } from "./seats";
import { seatInfoOf } from "./tableInfo";

/** A rating with a greater uncertainty is shown with a question mark. */
const PROVISIONAL_UNCERTAINTY = 150;

type SeatRating = Schemas["SeatRating"];

/** The data for the labels beside players' names, also within a board. Null outside a table. */
export const SeatLabelContext = createContext<{
  state: TableState;
  /** The live view, or in a replay the one that is shown. */
  view: View;
  pausedAt: number | null;
  ratings: readonly SeatRating[];
  roles: readonly string[];
} | null>(null);

/** The rating of each seat. The list is empty until it has been fetched. */
export function useRatings(
  { id, status, seats, imported }: TableState,
  connections: number,
): SeatRating[] {
  const occupants = `${status} ${seats.map(({ player }) => player?.id)}`;
  const { data } = useFetch(
    async () => ({
      occupants,
      ...(imported ? { ratings: [] } : await api("GET", "/games/{id}/ratings", { path: { id } })),
    }),
    `${occupants} ${connections}`,
  );
  return data?.occupants === occupants ? data.ratings : [];
}

/** A player's name, which leads to their profile. */
export function SeatName({ seat, name }: { seat: number; name: string }) {
  const player = useContext(SeatLabelContext)?.state.seats[seat]?.player;
  if (!player) return <bdi>{playerName(name)}</bdi>;
  return (
    <Link href={`/p/${player.id}`} class="seat-link">
      <bdi>{playerName(name)}</bdi>
    </Link>
  );
}

/** Marks a guest, unless they play on this device. */
export function SeatGuestMark({ seat }: { seat: number }) {
  const state = useContext(SeatLabelContext)?.state;
  const taken = state && !isOnDevice(state, seat) && state.seats[seat];
  return taken ? <GuestMark player={taken.player} bot={taken.bot} /> : null;
}

/**
 * A player's rating and its change in this game. It shows nothing for a newcomer in an unrated
 * game, and for an imported game it shows the rank from the file.
 */
export function SeatRatingLabel({ seat }: { seat: number }) {
  const context = useContext(SeatLabelContext);
  const rank = context?.state.imported?.tags[`${context.roles[seat]}Rank`];
  if (rank)
    return (
      <bdi class="rating rank" title={t("Rank: {rank}", { rank: bidiIsolate(rank) })}>
        {rank}
      </bdi>
    );
  const { rating, uncertainty, games, change } = context?.ratings[seat] ?? {};
  if (rating == null || (!games && !context?.state.rated)) return null;
  const title = t(
    "{count, plural, one {Rating {rating} ± {uncertainty}, after {count} rated game} other {Rating {rating} ± {uncertainty}, after {count} rated games}}",
    { rating, uncertainty: uncertainty ?? 0, count: games ?? 0 },
  );
  return (
    <span class="rating" title={title}>
      <span class="rating-before">
        <span class="unseen">{t("Rating")} </span>
        {rating}
        {(uncertainty ?? 0) > PROVISIONAL_UNCERTAINTY && "?"}
      </span>
      {change != null && <b data-sign={Math.sign(change)}> {formatSigned(change)}</b>}
    </span>
  );
}

/** Marks a seat that a bot plays for an absent person, or whose player is on vacation. */
export function SeatAbsence({ seat }: { seat: number }) {
  const context = useContext(SeatLabelContext);
  const now = useNow(null);
  if (!context) return null;
  const { absent, vacationUntil } = seatInfoOf(context.view, seat);
  if (!absent && vacationUntil > now && context.state.status === "playing")
    return <span class="absence">{t("on vacation")}</span>;
  if (!absent) return null;
  return (
    <span class="absence" title={t("A bot plays this seat")}>
      {absent === "resigned" ? t("resigned") : t("away")}
      <span class="unseen">. {t("A bot plays this seat")}</span>
    </span>
  );
}
