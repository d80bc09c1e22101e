import { api } from "../../api/client";
import type { Schemas, TableState } from "../../api/types";
import { navigate } from "../../app/router";
import { readStored, writeStored } from "../../ui/storage";

/** What this browser saw and sent when it joined. The revealed deal is checked against it. */
interface SavedContribution {
  commitment: string;
  contribution: string;
}

export function savedContribution(table: string): SavedContribution | null {
  return readStored("localStorage", `deal.${table}`);
}

/** For a player who gives up the seat, since their randomness then leaves the deal. */
export function forgetContribution(table: string): void {
  writeStored("localStorage", `deal.${table}`, null);
}

/** Takes a seat. The randomness is drawn after the table has published the hash of its secret. */
export async function joinTable({ id, deal, seat }: TableState): Promise<TableState> {
  // The server ignores the randomness of a player who is seated already.
  if (!deal || seat !== null) return api("POST", "/games/{id}/join", { path: { id } });
  const saved = savedContribution(id) ?? { commitment: deal.commitment, contribution: randomHex() };
  // Without storage the deal is just as fair, but this browser cannot check it later.
  writeStored("localStorage", `deal.${id}`, saved);
  const body = { contribution: saved.contribution };
  return api("POST", "/games/{id}/join", { path: { id }, body });
}

export async function joinAndOpen(table: TableState): Promise<void> {
  await joinTable(table);
  navigate(`/t/${table.id}`);
}

/** Creates a table, takes the host's seat if there is one, and goes there. */
export async function startTable(body: Schemas["Order"]): Promise<void> {
  const table = await api("POST", "/games", { body });
  if (body.seats.includes("host")) await joinAndOpen(table);
  else navigate(`/t/${table.id}`);
}

function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
