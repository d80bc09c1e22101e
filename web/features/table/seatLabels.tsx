import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api, type State } from "../../api/client";
import { useAnswer } from "../../api/useFetch";
import type { View } from "../../api/view";
import { Link } from "../../app/router";
import { isolated, playerName, signed } from "../../i18n/format";
import { t } from "../../i18n/locales";
import { GuestMark } from "../players/PlayerName";
import { attendanceOf } from "./tableInfo";

/** A rating that is less sure than this is shown with a question mark. */
const SETTLED = 150;

interface SeatRating {
  rating: number | null;
  uncertainty: number | null;
  games: number | null;
  change: number | null;
}

/** What stands by the players' names, wherever a board writes them. Null away from a table. */
export const Company = createContext<{
  state: State;
  /** The live view, or in a replay the one that is shown. */
  view: View;
  pausedAt: number | null;
  ratings: readonly SeatRating[];
  roles: readonly string[];
} | null>(null);

/** By seat; empty until they have been read. */
export function useRatings(
  { id, status, seats, imported }: State,
  connections: number,
): SeatRating[] {
  const sitters = `${status} ${seats.map(({ player }) => player?.id)}`;
  const { answer } = useAnswer(
    async () => ({
      sitters,
      ...(imported
        ? { ratings: [] }
        : await api<{ ratings: SeatRating[] }>("GET", `/games/${id}/ratings`)),
    }),
    `${sitters} ${connections}`,
  );
  return answer?.sitters === sitters ? answer.ratings : [];
}

/** A player's name, which leads to their profile. */
export function SeatName({ seat, name }: { seat: number; name: string }) {
  const player = useContext(Company)?.state.seats[seat]?.player;
  if (!player) return <bdi>{playerName(name)}</bdi>;
  return (
    <Link href={`/p/${player.id}`} class="seat-link">
      <bdi>{playerName(name)}</bdi>
    </Link>
  );
}

/** Says so if another seat than the viewer's is a guest's. */
export function Guest({ seat }: { seat: number }) {
  const state = useContext(Company)?.state;
  const taken = state?.seat === seat ? undefined : state?.seats[seat];
  return taken ? <GuestMark player={taken.player} bot={taken.bot} /> : null;
}

/**
 * The rating, and what this game did to it. Nothing for a newcomer in an unrated game. In an
 * imported game, the rank that its file gives.
 */
export function Rating({ seat }: { seat: number }) {
  const company = useContext(Company);
  const rank = company?.state.imported?.tags[`${company.roles[seat]}Rank`];
  if (rank)
    return (
      <bdi class="rating rank" title={t("Rank: {rank}", { rank: isolated(rank) })}>
        {rank}
      </bdi>
    );
  const { rating, uncertainty, games, change } = company?.ratings[seat] ?? {};
  if (rating == null || (!games && !company?.state.rated)) return null;
  const title = t(
    "Rating {rating} ± {uncertainty}, after {count} rated game|Rating {rating} ± {uncertainty}, after {count} rated games",
    { rating, uncertainty: uncertainty ?? 0, count: games ?? 0 },
  );
  return (
    <span class="rating" title={title}>
      <span class="rating-before">
        <span class="unseen">{t("Rating")} </span>
        {rating}
        {(uncertainty ?? 0) > SETTLED && "?"}
      </span>
      {change != null && <b data-sign={Math.sign(change)}> {signed(change)}</b>}
    </span>
  );
}

/** Says so while a bot plays a person's seat. */
export function Absence({ seat }: { seat: number }) {
  const company = useContext(Company);
  const absent = company && attendanceOf(company.view, seat).absent;
  if (!absent) return null;
  return (
    <span class="absence" title={t("A bot plays this seat")}>
      {absent === "resigned" ? t("resigned") : t("away")}
      <span class="unseen">. {t("A bot plays this seat")}</span>
    </span>
  );
}
