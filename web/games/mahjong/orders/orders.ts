// The calls that a player chooses beforehand. The server says which are possible, and makes them.
import { useEffect, useRef } from "preact/hooks";
import type { BoardProps } from "../../../app/game";
import { t } from "../locales";
import { compareKinds } from "../model/kinds";
import { type Player, type Table, tilesOf } from "../model/table";
import { nameOf } from "../text/names";
import { CALLS } from "../text/words";

export const CALL_BY_ORDERS = "call_by_orders";

export const verbOfOrder = (name: string): string => name.split("_")[0] ?? "";

/** The orders that call a tile, by that tile. */
export function callsAmong(orders: readonly string[]): string[] {
  const called = (name: string) => tilesOf(name)[0] ?? "";
  return orders
    .filter(called)
    .sort((one, other) => compareKinds(called(one), called(other)) || one.localeCompare(other));
}

export function orderTitle(name: string): string {
  if (name === "pass_ron") return t("Do not say ron in this hand");
  if (name === "hide_tenpai") return t("Declare noten if the wall runs out");
  const [called = "", first, second] = tilesOf(name).map(nameOf);
  return first && second
    ? t("Chi on {called}, with {tile} and {other}", { called, tile: first, other: second })
    : t("{call} on {tile}", { call: CALLS[verbOfOrder(name)] ?? name, tile: called });
}

/** A short summary of what the server will answer for the player. */
export function ordersSummary({ orders }: Player): string {
  const count = callsAmong(orders).length;
  if (orders.includes("pass_ron")) return t("My calls: {count}, and no ron", { count });
  return count === 0
    ? t("My calls: only a win")
    : t("My calls: a win, and {count} more", { count });
}

export function ordersInWords(player: Player): string[] {
  if (!player.orders.includes(CALL_BY_ORDERS)) return [];
  const given = player.possibleOrders.filter((name) => player.orders.includes(name));
  return [ordersSummary(player), ...given.map(orderTitle)];
}

/** In a correspondence game, turns on `call_by_orders`. It does so once for each visit. */
export function useCallByOrders(props: BoardProps, table: Table): void {
  const { isCorrespondence, seat, isPast, pending, actions, standingOrders, command } = props;
  const settled = useRef(false);
  const own = table.players[seat ?? -1];
  // A question that is open already is the player's to answer.
  const asked = pending !== null || (table.phase !== "turn" && actions.length > 0);
  // Before the start too, so that not even the first discard waits.
  const isOpen = standingOrders.length > 0;
  useEffect(() => {
    if (settled.current || !isCorrespondence || !own || !isOpen || isPast || asked) return;
    settled.current = true;
    if (!own.orders.includes(CALL_BY_ORDERS)) command(`${CALL_BY_ORDERS}_on`);
  });
}
