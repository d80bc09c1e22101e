import { untypedApi } from "../../api/client";

/** Calls `POST /tools/NAME`. A tool belongs to a game, so the game's folder gives the answer's type. */
export function callTool<Answer>(name: string, question: object): Promise<Answer> {
  return untypedApi("POST", `/tools/${name}`, { body: question });
}
