import { inClub } from "../suite/club_rows";
import { timeRequest } from "../suite/servers";

inClub("profile", "HTTP", ({ member }) => timeRequest(member, `GET /players/${member.id}`));
inClub("profile of a bot", "HTTP", ({ member, bot }) => timeRequest(member, `GET /players/${bot}`));
inClub("profile: games", "HTTP", ({ member }) =>
  timeRequest(member, `GET /players/${member.id}/games`),
);
inClub("profile of a bot: games, far down", "HTTP", ({ member, bot, size }) =>
  timeRequest(member, `GET /players/${bot}/games?offset=${size.count / 4}`),
);
inClub("ratings at a table", "HTTP", ({ member, game }) =>
  timeRequest(member, `GET /games/${game}/ratings`),
);
inClub("leaderboard", "HTTP", ({ member }) => timeRequest(member, "GET /leaderboards/trid"));
inClub("leaderboard, far down", "HTTP", ({ member, size }) =>
  timeRequest(member, `GET /leaderboards/trid?offset=${size.count / 20}`),
);
