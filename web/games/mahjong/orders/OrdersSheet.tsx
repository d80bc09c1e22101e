import "./orders.css";
import { Switch } from "../../../ui/Switch";
import { t } from "../locales";
import { type Player, tilesOf } from "../model/table";
import { Sheet } from "../sheet/Sheet";
import { CALLS } from "../text/words";
import { Face, Tiles } from "../tiles/Tile";
import { callsAmong, orderTitle, verbOfOrder } from "./orders";

interface OrdersProps {
  player: Player;
  command(command: string): void;
  close(): void;
}

/** A toggle for each call that the viewer's hand could make. */
export function OrdersSheet({ player: { orders, possibleOrders }, command, close }: OrdersProps) {
  const calls = callsAmong(possibleOrders);
  const others = possibleOrders.filter((name) => !calls.includes(name));
  const set = (name: string, on: boolean) => command(`${name}_${on ? "on" : "off"}`);
  function toggle(name: string) {
    const [called = "", ...own] = tilesOf(name);
    return (
      <button
        key={name}
        type="button"
        aria-label={orderTitle(name)}
        aria-pressed={orders.includes(name)}
        onClick={() => set(name, !orders.includes(name))}
      >
        {CALLS[verbOfOrder(name)]}
        <Face kind={called} />
        {own.length > 0 && "+"}
        <Tiles kinds={own} />
      </button>
    );
  }
  return (
    <Sheet label={t("My calls")} close={close}>
      <div class="mj-orders">
        <h2>{t("My calls")}</h2>
        <p class="hint">
          {t(
            "A discard waits for nobody. The server says ron for you, and makes each call that you choose here, once.",
          )}
        </p>
        {calls.length === 0 && <p>{t("Your hand can make no chi, pon or kan.")}</p>}
        <div class="mj-planned">{calls.map(toggle)}</div>
        {others.map((name) => (
          <Switch
            key={name}
            label={orderTitle(name)}
            on={orders.includes(name)}
            set={(on) => set(name, on)}
          />
        ))}
      </div>
    </Sheet>
  );
}
