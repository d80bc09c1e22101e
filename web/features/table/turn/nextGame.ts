import { api } from "../../../api/client";
import type { TableState } from "../../../api/types";
import { useFetch } from "../../../api/useFetch";
import { isLive } from "../tableLabels";

const REFRESH = { visible: 15_000 };

/**
 * The id of the viewer's most urgent game elsewhere. Null while this table needs them: on their
 * turn, or under a live clock.
 */
export function useNextGame(state: TableState): string | null {
  const free = state.status === "finished" || (state.status === "playing" && !isLive(state));
  const wanted = free && state.seat !== null && state.prompt === null;
  const { data } = useFetch(
    async () => (wanted ? api("GET", "/me/games") : null),
    wanted,
    wanted ? REFRESH : undefined,
  );
  // The server puts the nearest deadline first.
  const next = data?.games.find(({ id, my_turn }) => my_turn && id !== state.id);
  return wanted && next ? next.id : null;
}
