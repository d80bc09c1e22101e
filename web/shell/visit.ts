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
  if (visit.me) return;
  // Another tab may have signed in meanwhile, and a new guest would lock it out of its games.
  const { player } = await api<{ player: Player | null }>("GET", "/me");
  if (player) visit.setMe(player);
  else await signIn(visit, "/guests", { name: form.get("name") });
}
