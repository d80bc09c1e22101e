import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../locales";
import { isBetweenHands, type Table } from "../model/table";

/** A hand's result by its index, with the standings after the last; the help; or the viewer's calls. */
type Page = number | "help" | "orders";

export interface Pages {
  open: Page | null;
  /** Whether the page opened by itself, as a hand ended. */
  unasked: boolean;
  betweenHands: boolean;
  /** Whether the last hand's result has gone by unseen, as at a table without pauses. */
  missed: boolean;
  show(page: Page): void;
  close(): void;
  /** Lets the sheet close with the next deal. */
  finishReading(): void;
  toggleResults(): void;
  toggleHelp(): void;
  toggleOrders(): void;
}

/**
 * Which sheet lies over the table. The viewer's choice holds until a hand ends or begins. If the
 * `reader` has not asked for the next deal, a result that they have open stays open after it.
 */
export function usePages(
  table: Table,
  hands: number,
  reader: number | null,
  say: (sentence: string) => void,
): Pages {
  const betweenHands = isBetweenHands(table);
  const moment = `${hands} ${betweenHands}`;
  const [choice, setChoice] = useState<{ moment: string; page: Page | null } | null>(null);
  const unasked = choice?.moment !== moment;
  const [finished, finish] = useState(0);
  const reading = useRef<{ hands: number; page: Page | null } | null>(null);
  const lingers = reader !== null && finished < hands && reading.current?.hands === hands;
  const leftOpen = lingers ? (reading.current?.page ?? null) : null;
  const open = unasked ? (betweenHands ? hands - 1 : leftOpen) : choice.page;
  const isReady = table.pause?.ready.includes(reader ?? -1) ?? true;
  if (betweenHands) reading.current = isReady ? null : { hands, page: open };
  const show = (page: Page | null) => setChoice({ moment, page });

  const [seen, setSeen] = useState(0);
  useEffect(() => {
    if (open === hands - 1) setSeen((before) => Math.max(before, hands));
  }, [open, hands]);

  function toggleResults(): void {
    if (hands === 0) say(t("No hand has ended yet."));
    else show(typeof open === "number" ? null : hands - 1);
  }

  return {
    open,
    unasked,
    betweenHands,
    missed: !betweenHands && seen < hands,
    show,
    close: () => show(null),
    finishReading: () => finish(hands),
    toggleResults,
    toggleHelp: () => show(open === "help" ? null : "help"),
    toggleOrders: () => show(open === "orders" ? null : "orders"),
  };
}
