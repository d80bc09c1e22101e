import { useEffect, useState } from "preact/hooks";
import { api, errorMessage } from "../api/client";
import type { Rules } from "../api/types";
import { t } from "../i18n/locales";
import { translateRules } from "../i18n/rules";
import { MessagePage } from "../ui/MessagePage";
import { Masthead } from "./Masthead";
import { useFocusFollowing, usePath } from "./router";
import { Screen } from "./routes";
import { SessionContext, useMe } from "./session";

const RETRY_MS = 2000;

export function App() {
  const path = usePath();
  useFocusFollowing(path);
  const [{ player: me, ...about }, setMe] = useMe();
  const [games, setGames] = useState<Rules[] | null>(null);
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    async function arrive(): Promise<void> {
      try {
        const [who, offer] = await Promise.all([api("GET", "/me"), api("GET", "/rules")]);
        setMe(who);
        setGames(offer.games.map(translateRules));
      } catch (error) {
        setFailure(errorMessage(error));
        setTimeout(arrive, RETRY_MS);
      }
    }
    void arrive();
  }, []);

  return (
    <>
      <Masthead path={path} me={games ? me : undefined} />
      {games ? (
        <SessionContext.Provider value={{ ...about, me, setMe, games }}>
          <Screen path={path} />
        </SessionContext.Provider>
      ) : (
        failure && <MessagePage title={t("No connection")}>{failure}</MessagePage>
      )}
    </>
  );
}
