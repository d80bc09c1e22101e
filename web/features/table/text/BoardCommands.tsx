import { Switch } from "../../../ui/Switch";
import { maySend } from "../api";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import { seatInfoOf } from "../tableInfo";

/** The commands that a board offers itself, for somebody who does not use the board. */
export function BoardCommands({
  table: { state, rules, game, stream, command },
}: {
  table: LiveTable;
}) {
  if (state.seat === null || state.status !== "playing") return null;
  const { orders } = seatInfoOf(stream.view, state.seat);
  const possible = stream.view.find(`Player@${state.seat}`)?.all("possibleOrders") ?? [];
  const particular = possible.map((name) => ({ name, title: game.orderTitle?.(name) ?? name }));
  return (
    <>
      {maySend(state, "ready") && (
        <button type="button" class="button primary" onClick={() => command("ready")}>
          {t("Go on to the next deal")}
        </button>
      )}
      {rules.standing_orders.length > 0 && (
        <div class="text-passage">
          <h3>{t("Standing orders")}</h3>
          {[...rules.standing_orders, ...particular].map(({ name, title }) => (
            <Switch
              key={name}
              label={title}
              on={orders.includes(name)}
              set={(on) => command(`${name}_${on ? "on" : "off"}`)}
            />
          ))}
        </div>
      )}
    </>
  );
}
