import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { api, type ResponseOf, UNAUTHORIZED_EVENT } from "../api/client";
import type { Player, Rules } from "../api/types";
import { t } from "../i18n/locales";
import { navigate } from "./router";

type Me = ResponseOf<"GET", "/me">;

const ANONYMOUS: Me = {
  player: null,
  mail: false,
  notices: false,
  email: null,
  unconfirmed_email: null,
  undeliverable_email: null,
  registration: true,
  guests: true,
  admin: false,
};

/** The current player and the server's features. The login is a cookie that scripts cannot read. */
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

/** `GET /me` renews the cookie, so a tab that is never reloaded calls it this often. */
const RENEW_MS = 24 * 60 * 60 * 1000;

/**
 * The result of `GET /me`. It is fetched again when the login ends or another tab may have changed
 * it.
 */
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

export async function refreshSession(session: Session): Promise<Me> {
  const me = await api("GET", "/me");
  session.setMe(me);
  return me;
}

/** The login screen, which then returns to the present one. */
export function loginPath(): string {
  const { pathname, search } = location;
  if (pathname === "/" && !search) return "/account";
  if (pathname.startsWith("/account")) return `/account${search}`;
  return `/account?next=${pathname}${encodeURIComponent(search)}`;
}

/**
 * Makes an anonymous visitor a guest, with the name in the form's `NameField`. If the server takes
 * no guests, it goes to the login screen and throws.
 */
export async function ensurePlayer(session: Session, form: FormData): Promise<void> {
  // Another tab may have logged in or out, and a new guest would replace that tab's login.
  const { player, guests } = await refreshSession(session);
  if (player) return;
  if (!guests) {
    navigate(loginPath());
    throw new Error(t("Log in first."));
  }
  if (!form.has("name"))
    throw new Error(t("You have been logged out. Type a name, or log in again."));
  await api("POST", "/guests", { body: { name: `${form.get("name")}` } });
  await refreshSession(session);
}
