import { useEffect, useState } from "preact/hooks";
import { covers } from "../games/registry";
import type { GameModule } from "./game";

/** Loads a game's module. It returns null until that has finished. */
export function useGame(name: string | undefined): GameModule | "failed" | null {
  const [game, setGame] = useState<GameModule | "failed" | null>(null);
  useEffect(() => {
    if (name !== undefined) load(name).then(setGame, () => setGame("failed"));
  }, [name]);
  return game;
}

async function load(name: string): Promise<GameModule | "failed"> {
  const game = (await covers[name]?.table())?.game;
  await game?.prepare?.();
  return game ?? "failed";
}
