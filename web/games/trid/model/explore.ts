import { View } from "../../../api/view";
import type { BoardProps, Scene } from "../../../app/game";
import { callTool } from "../../../features/tools/api";
import { type Path, parsePath } from "./action";

// Asks the server about positions that the game has not reached.

type Options = BoardProps["options"];

function positionOf(view: View): string | undefined {
  return view.one("TridGame")?.get("position");
}

/** Rejects with the server's refusal if one of the actions is illegal. */
export async function explore(
  view: View,
  options: Options,
  play: readonly string[],
): Promise<Scene> {
  const { events, moves } = await callTool("trid_position", {
    position: positionOf(view),
    options,
    play,
  });
  return { view: new View().after(events), actions: moves };
}

/** Where the waiting player's pieces and boards may be able to go after the opponent's move. */
export async function fetchPremoves(view: View, options: Options): Promise<Path[]> {
  const { premoves = [] } = await callTool("trid_position", {
    position: positionOf(view),
    options,
    premoves: true,
  });
  return premoves.map(parsePath);
}
