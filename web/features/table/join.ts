import { api } from "../../api/client";
import type { TableState } from "../../api/types";
import { navigate } from "../../app/router";

/** What this browser saw and sent when it joined, to hold the revealed deal against. */
interface Pledge {
  commitment: string;
  contribution: string;
}

const keyOf = (table: string) => `parlor.deal.${table}`;

/** Takes a seat. The randomness is drawn after the table has published the hash of its secret. */
export async function joinTable({ id, deal, seat }: TableState): Promise<TableState> {
  // Joining again adds nothing, so there would be nothing to hold the deal against.
  if (!deal || seat !== null) return api("POST", `/games/${id}/join`);
  const pledge = pledgeAt(id) ?? { commitment: deal.commitment, contribution: randomHex() };
  try {
    localStorage.setItem(keyOf(id), JSON.stringify(pledge));
  } catch {
    // Without storage the deal is as fair, but this browser cannot vouch for it later.
  }
  return api("POST", `/games/${id}/join`, { contribution: pledge.contribution });
}

/** Creates a table, takes the host's seat and goes there. */
export async function startTable(request: object): Promise<void> {
  const table = await api<TableState>("POST", "/games", request);
  await joinTable(table);
  navigate(`/t/${table.id}`);
}

export function pledgeAt(table: string): Pledge | null {
  try {
    return JSON.parse(localStorage.getItem(keyOf(table)) ?? "null");
  } catch {
    return null;
  }
}

/** For a seat that is given up, whose randomness leaves the deal with it. */
export function forgetPledge(table: string): void {
  try {
    localStorage.removeItem(keyOf(table));
  } catch {}
}

function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
