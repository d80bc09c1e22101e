import { useNow } from "../../../features/table/clock/serverTime";
import { useKeys } from "../../../ui/useKeys";
import { t } from "../locales";
import type { Table } from "../model/table";

interface ReadyProps {
  pause: NonNullable<Table["pause"]>;
  seat: number | null;
  command(command: string): void;
}

/** Between hands, shows the time until the next deal, and the Ready button. */
export function Ready({ pause, seat, command }: ReadyProps) {
  const seconds = Math.ceil((pause.until - useNow(500)) / 1000);
  const awaited = seat !== null && !pause.ready.includes(seat);
  useKeys(awaited ? { " ": "ready", r: "ready" } : {}, command);
  return (
    <div class="mj-ready">
      <span role="timer">
        {seat !== null && !awaited && t("Waiting for the others.")}{" "}
        {seconds > 0 && t("Next hand in {seconds}\u00a0s", { seconds })}
      </span>
      {awaited && (
        <button type="button" class="button primary" onClick={() => command("ready")}>
          {t("Ready")}
        </button>
      )}
    </div>
  );
}
