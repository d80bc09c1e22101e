import type { StandingOrder } from "../../../api/types";
import { t } from "../locales";
import { CALL_BY_ORDERS } from "../orders/orders";

interface ToolbarProps {
  /** Empty for a viewer who cannot give any. */
  orders: readonly StandingOrder[];
  given: readonly string[];
  command(command: string): void;
  /** Null unless the viewer calls by orders. */
  showOrders: (() => void) | null;
  corners: boolean;
  toggleCorners(): void;
  showResults(): void;
  showHelp(): void;
}

/** The buttons beside the hand. */
export function Toolbar({ orders, given, command, corners, ...tools }: ToolbarProps) {
  // The viewer's own choice of calls takes the place of passing them all.
  const switches = orders.filter(
    ({ name }) => name !== CALL_BY_ORDERS && !(name === "never_call" && tools.showOrders),
  );
  return (
    <div class="mj-tools">
      {tools.showOrders && (
        <button
          type="button"
          aria-haspopup="dialog"
          aria-keyshortcuts="o"
          onClick={tools.showOrders}
        >
          {t("My calls")}
        </button>
      )}
      {switches.map(({ name, title, description }) => (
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
