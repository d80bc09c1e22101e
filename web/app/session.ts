import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { api, type ResponseOf, UNAUTHORIZED_EVENT } from "../api/client";
import type { Player, Rules } from "../api/types";
import { t } from "../i18n/locales";
import { navigate } from "./router";

export type Me = ResponseOf<"GET", "/me">;

export const ANONYMOUS: Me = {
  player: null,
  mail: false,
  notices: false,
  email: null,
  unconfirmed_email: null,
  undeliverable_email: null,
  registration: true,
  guests: true,
};

/** Who is here, and what the server offers. The login itself is a cookie that scripts cannot read. */
export interface Session extends Omit<Me, "player"> {
  me: Player | null;
  setMe(me: Me): void;
  games: readonly Rules[];
}

export const SessionContext = createContext<Session>({
  ...ANONYMOUS,
  me: null,
  setMe: () => {},
  games: [],
});

export function useSession(): Session {
  return useContext(SessionContext);
}

export function useRules(game: string | undefined): Rules | undefined {
  return useSession().games.find(({ name }) => name === game);
}

/** Asking who is here renews the cookie, also in a tab that is never loaded again. */
const RENEW_MS = 24 * 60 * 60 * 1000;

/** Who is here. It follows a login that ends, or that another tab begins. */
export function useMe(): [Me, (me: Me) => void] {
  const [me, setMe] = useState(ANONYMOUS);
  useEffect(() => {
    const reload = () => void api("GET", "/me").then(setMe, () => {});
    const onReturn = () => document.hidden || reload();
    const timer = setInterval(reload, RENEW_MS);
    addEventListener(UNAUTHORIZED_EVENT, reload);
    document.addEventListener("visibilitychange", onReturn);
    return () => {
      clearInterval(timer);
      removeEventListener(UNAUTHORIZED_EVENT, reload);
      document.removeEventListener("visibilitychange", onReturn);
    };
  }, []);
  return [me, setMe];
}

/** Asks the server again who is here. */
export async function refreshSession(session: Session): Promise<Me> {
  const me = await api("GET", "/me");
  session.setMe(me);
  return me;
}

/** Makes a stranger a guest, by the form's `NameField`. Without guests, it leads to the log-in. */
export async function ensurePlayer(session: Session, form: FormData): Promise<void> {
  // Asked afresh: another tab may have signed in or out, and a new guest would lock it out.
  const { player, guests } = await refreshSession(session);
  if (player) return;
  if (!guests) {
    navigate(`/account?next=${location.pathname}${encodeURIComponent(location.search)}`);
    throw new Error(t("Log in first."));
  }
  if (!form.has("name"))
    throw new Error(t("You have been logged out. Type a name, or log in again."));
  await api("POST", "/guests", { body: { name: `${form.get("name")}` } });
  await refreshSession(session);
}
