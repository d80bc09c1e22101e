import type { View, ViewObject } from "../../api/view";

// Reads the parts of a view that all games share: offers, pauses, notices and clocks.

export interface TableNotice {
  /** Later notices have greater ids. */
  id: number;
  kind: string;
  at: number;
  seat: number | null;
  length: number;
}

export interface TableInfo {
  drawOffer: number | null;
  takebackOffer: number | null;
  takebackConsent: number[];
  pauseOffer: number[];
  resumeOffer: number[];
  pausedAt: number | null;
  resumesAt: number | null;
  claimFrom: number | null;
  continuedAfter: number | null;
  rematch: string | null;
  /** The id of the tournament that made the table. */
  tournament: string | null;
  /** Between two deals: when the next comes at the latest, and the seats that want it now. */
  nextDealAt: number | null;
  ready: number[];
  /** The oldest first. */
  notices: TableNotice[];
}

export interface SeatInfo {
  bank: number | null;
  deadline: number | null;
  /** When its latest vacation ends, or 0. */
  vacationUntil: number;
  /** `away` or `resigned`, while a bot plays the seat. */
  absent: string | null;
  /** The standing orders in force, which only their own seat sees. */
  orders: readonly string[];
}

export function tableInfoOf(view: View): TableInfo {
  const table = view.one("Table");
  return {
    drawOffer: numberIn(table, "drawOffer"),
    takebackOffer: numberIn(table, "takebackOffer"),
    takebackConsent: table?.all("takebackConsent").map(Number) ?? [],
    pauseOffer: table?.all("pauseOffer").map(Number) ?? [],
    resumeOffer: table?.all("resumeOffer").map(Number) ?? [],
    pausedAt: numberIn(table, "pausedAt"),
    resumesAt: numberIn(table, "resumesAt"),
    claimFrom: numberIn(table, "claimFrom"),
    continuedAfter: numberIn(table, "continuedAfter"),
    rematch: table?.get("rematch") ?? null,
    tournament: table?.get("tournament") ?? null,
    nextDealAt: numberIn(table, "nextDealAt"),
    ready: table?.all("ready").map(Number) ?? [],
    notices: view
      .all("Notice")
      .map(noticeOf)
      .sort((one, other) => one.id - other.id),
  };
}

export function seatInfoOf(view: View, seat: number | null): SeatInfo {
  const player = view.find(`Player@${seat}`);
  return {
    bank: numberIn(player, "bank"),
    deadline: numberIn(player, "deadline"),
    vacationUntil: numberIn(player, "vacationUntil") ?? 0,
    absent: player?.get("absent") ?? null,
    orders: player?.all("orders") ?? [],
  };
}

export function latestNotice({ notices }: TableInfo, kind: string): TableNotice | undefined {
  return notices.filter((notice) => notice.kind === kind).at(-1);
}

function noticeOf(notice: ViewObject): TableNotice {
  return {
    id: Number(notice.id.slice("Notice@".length)),
    kind: notice.get("kind") ?? "",
    at: numberIn(notice, "at") ?? 0,
    seat: numberIn(notice, "seat"),
    length: numberIn(notice, "length") ?? 0,
  };
}

function numberIn(object: ViewObject | undefined, property: string): number | null {
  const value = object?.get(property);
  return value === undefined ? null : Number(value);
}
