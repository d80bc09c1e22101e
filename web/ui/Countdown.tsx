import { useEffect, useState } from "preact/hooks";

/** The time left until `end`, such as 12:05. `offset` is the server's time minus `Date.now()`. */
export function Countdown({ end, offset }: { end: number; offset: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(Math.ceil((end - Date.now() - offset) / 1000), 0);
  const hours = Math.floor(seconds / 3600);
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) =>
    `${part}`.padStart(2, "0"),
  );
  return (
    <span role="timer" class="countdown" data-over={seconds === 0 || undefined}>
      {[...(hours > 0 ? [hours] : []), ...parts].join(":")}
    </span>
  );
}
