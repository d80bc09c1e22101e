import { untypedApi } from "../../api/client";

/** Fetches a game's fixed data, such as its tiles, from `GET /rules/GAME/NAME`. */
export function fetchGameData<Answer>(game: string, name: string): Promise<Answer> {
  return untypedApi("GET", `/rules/${game}/${name}`);
}
