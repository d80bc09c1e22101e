import { api } from "../../api/client";

/** Fetches a game's fixed data, such as its tiles, from `GET /rules/GAME/NAME`. */
export function fetchGameData<Answer>(game: string, name: string): Promise<Answer> {
  return api("GET", `/rules/${game}/${name}`);
}
