import { api, type Listing, type State } from "../../../api/client";
import { useAnswer } from "../../../api/useFetch";
import { isLive } from "../tableLabels";

const REFRESH = { seen: 15_000 };

/**
 * The id of the viewer's most urgent game elsewhere. Null while this table needs them: on their
 * turn, or under a live clock.
 */
export function useNextGame(state: State): string | null {
  const free = state.status === "finished" || (state.status === "playing" && !isLive(state));
  const wanted = free && state.seat !== null && state.prompt === null;
  const { answer } = useAnswer(
    async () => (wanted ? api<{ games: Listing[] }>("GET", "/me/games") : null),
    wanted,
    wanted ? REFRESH : undefined,
  );
  // The server puts the nearest deadline first.
  const next = answer?.games.find(({ id, my_turn }) => my_turn && id !== state.id);
  return wanted && next ? next.id : null;
}
