import { useState } from "preact/hooks";
import type { LiveTable } from "../liveTable";
import { seatInfoOf } from "../tableInfo";

/**
 * Whether the viewer has let their time run out and has not moved since, and a way to note a move.
 * Any action counts as a sign of life, so a page that then played on by itself would keep the
 * stand-in from ever coming.
 */
export function useUnattended({ state, stream, info }: LiveTable): [boolean, () => void] {
  const latest = info.notices.filter(({ seat }) => seat === state.seat).at(-1);
  const [answered, setAnswered] = useState(latest?.id);
  const missed = latest?.kind === "timeout" && latest.id !== answered;
  const { absent } = seatInfoOf(stream.view, state.seat);
  return [missed || absent !== null, () => setAnswered(latest?.id)];
}
