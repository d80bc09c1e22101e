import type { Player, SeatResult, TableListing, TableSummary } from "../../api/types";

// The shapes of docs/company.md.

export interface Rating {
  rating: number;
  uncertainty: number;
}

export interface Results {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  points: number;
}

export interface Rated extends Rating, Results {
  /** Null for those who are on no leaderboard. */
  rank: number | null;
  conservative: number;
}

export interface Leader extends Rated {
  player: Player;
}

export interface Statistic {
  name: string;
  title: string;
  value: number;
  share: boolean;
}

export interface RatingAt extends Rating {
  at: number;
}

export interface Career extends Results {
  game: string;
  statistics: Statistic[];
  rated: (Rated & { graph: RatingAt[] }) | null;
}

export interface Profile {
  player: Player;
  bot: string | null;
  since: number;
  careers: Career[];
  playing: TableListing[];
}

export interface PastGame extends Pick<TableSummary, "game" | "rated" | "clock" | "seats"> {
  /** Null for an unlisted game at which the reader did not sit. */
  id: string | null;
  seat: number;
  resigned: boolean;
  end_time: number;
  change: number | null;
  results: SeatResult[];
}
