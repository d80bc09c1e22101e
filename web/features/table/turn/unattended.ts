import { useState } from "preact/hooks";
import type { LiveTable } from "../liveTable";
import { seatInfoOf } from "../tableInfo";

/**
 * Whether the viewer has let their time run out and has not moved since, and a function to call
 * when they move. The server counts any action as a sign of presence, so a page that made forced
 * moves by itself would keep a bot from ever taking over.
 */
export function useUnattended({ state, stream, info }: LiveTable): [boolean, () => void] {
  const latest = info.notices.filter(({ seat }) => seat === state.seat).at(-1);
  const [answered, setAnswered] = useState(latest?.id);
  const missed = latest?.kind === "timeout" && latest.id !== answered;
  const { absent } = seatInfoOf(stream.view, state.seat);
  return [missed || absent !== null, () => setAnswered(latest?.id)];
}
