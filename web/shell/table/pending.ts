/** An answer on its way. It outlives a reload, so that the same turn is not played a second way. */
export interface Pending {
  prompt: number;
  action: string;
}

// A browser may forbid storage; the answer then lasts as long as the page.

export function loadPending(game: string): Pending | null {
  try {
    return JSON.parse(sessionStorage.getItem(`parlor.pending.${game}`) ?? "null");
  } catch {
    return null;
  }
}

export function savePending(game: string, pending: Pending | null): void {
  try {
    if (pending) sessionStorage.setItem(`parlor.pending.${game}`, JSON.stringify(pending));
    else sessionStorage.removeItem(`parlor.pending.${game}`);
  } catch {}
}
