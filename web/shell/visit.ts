import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api, type Player, type Rules } from "./api";

/** Who is here, and what the server offers. The login itself is a cookie that scripts cannot read. */
export interface Visit {
  me: Player | null;
  setMe(player: Player | null): void;
  games: readonly Rules[];
}

export const VisitContext = createContext<Visit>({ me: null, setMe: () => {}, games: [] });

export function useVisit(): Visit {
  return useContext(VisitContext);
}

export async function signIn(visit: Visit, route: string, body: object): Promise<void> {
  visit.setMe((await api<{ player: Player }>("POST", route, body)).player);
}

/** Makes a stranger a guest, under the name typed into the form's `NameField`. */
export async function ensurePlayer(visit: Visit, form: FormData): Promise<void> {
  // Asked afresh: another tab may have signed in or out, and a new guest would lock it out.
  const { player } = await api<{ player: Player | null }>("GET", "/me");
  visit.setMe(player);
  if (player) return;
  if (!form.has("name")) throw new Error("You have been logged out. Type a name, or log in again.");
  await signIn(visit, "/guests", { name: form.get("name") });
}
