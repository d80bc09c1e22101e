import { inClub } from "../suite/club_rows";
import { timeRequest } from "../suite/servers";

inClub("lobby", "HTTP", ({ member }) => timeRequest(member, "GET /lobby"));
inClub("my games", "HTTP", ({ member }) => timeRequest(member, "GET /me/games"));
inClub("my games, far down", "HTTP", ({ member, size }) =>
  timeRequest(member, `GET /me/games?offset=${size.count / 20}`),
);
