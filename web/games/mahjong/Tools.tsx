import type { StandingOrder } from "../../shell/api";
import { t } from "./phrases";

interface ToolsProps {
  /** Empty for a viewer who cannot give any. */
  orders: readonly StandingOrder[];
  given: readonly string[];
  command(command: string): void;
  corners: boolean;
  toggleCorners(): void;
  showResults(): void;
  showHelp(): void;
}

/** The switches by the hand. */
export function Tools({ orders, given, command, corners, ...tools }: ToolsProps) {
  return (
    <div class="mj-tools">
      {orders.map(({ name, title, description }) => (
        <button
          key={name}
          type="button"
          title={description}
          aria-pressed={given.includes(name)}
          onClick={() => command(`${name}_${given.includes(name) ? "off" : "on"}`)}
        >
          {title}
        </button>
      ))}
      <span class="mj-spacer" />
      <button
        type="button"
        title={t("Numbers and letters in the corners of the tiles")}
        aria-pressed={corners}
        onClick={tools.toggleCorners}
      >
        123 <span class="unseen">{t("Corner numbers")}</span>
      </button>
      <button type="button" onClick={tools.showResults}>
        {t("Results")}
      </button>
      <button type="button" aria-label={t("Help")} onClick={tools.showHelp}>
        ?
      </button>
    </div>
  );
}
