import { useEffect, useRef } from "preact/hooks";
import type { BoardProps } from "../../../app/game";
import { useNow } from "../../../features/table/clock/serverTime";
import { seatInfoOf } from "../../../features/table/tableInfo";
import type { Table } from "../model/table";

const MIN_WAIT_MS = 700;
const MEAN_EXTRA_WAIT_MS = 700;

/**
 * In riichi, discards a draw that leaves no choice. The wait is random and now and then long, so
 * that a player who stops to think about a kan or a win looks no different.
 */
export function useForcedDiscard(props: BoardProps, table: Table): void {
  const { actions, seat, unattended, view } = props;
  const own = table.players[seat ?? -1];
  const isForced = own?.riichi && table.phase === "turn" && actions.length === 1;
  const forced = isForced && !unattended && !own.orders.includes("auto_discard") && actions[0];
  const timeLeft = (seatInfoOf(view, seat).deadline ?? Number.POSITIVE_INFINITY) - useNow(null);
  const turn = table.moves.length;
  const act = useRef(props.act);
  act.current = props.act;
  // A refusal is not tried again.
  const tried = useRef<number | null>(null);

  useEffect(() => {
    if (!forced || tried.current === turn) return;
    const wait = MIN_WAIT_MS - MEAN_EXTRA_WAIT_MS * Math.log(1 - Math.random());
    const timer = setTimeout(
      () => {
        tried.current = turn;
        act.current(forced);
      },
      Math.min(wait, timeLeft / 2),
    );
    return () => clearTimeout(timer);
  }, [forced, turn]);
}
