import { useEffect, useState } from "preact/hooks";
import { useKeys } from "../../../shell/keys";
import type { Table } from "../table";

/** The server's wait. It bounds the countdown on a device whose clock is wrong. */
const LONGEST_SECONDS = 30;

interface ReadyProps {
  pause: NonNullable<Table["pause"]>;
  seat: number | null;
  command(command: string): void;
}

/** Between hands: the time to the next deal, and the button that hastens it. */
export function Ready({ pause, seat, command }: ReadyProps) {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.min(Math.ceil((pause.until - now) / 1000), LONGEST_SECONDS);
  const awaited = seat !== null && !pause.ready.includes(seat);
  useKeys(awaited ? { " ": "ready", r: "ready" } : {}, command);
  return (
    <div class="mj-ready">
      <span role="timer">
        {seat !== null && !awaited && "Waiting for the others. "}
        {seconds > 0 && `Next hand in ${seconds}\u00a0s`}
      </span>
      {awaited && (
        <button type="button" class="button primary" onClick={() => command("ready")}>
          Ready
        </button>
      )}
    </div>
  );
}
