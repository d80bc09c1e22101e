import { useEffect, useState } from "preact/hooks";
import { api, errorMessage } from "../api/client";
import type { Rules } from "../api/types";
import { usePushSubscription } from "../features/notifications/push";
import { t } from "../i18n/locales";
import { translateRules } from "../i18n/rules";
import { MessagePage } from "../ui/MessagePage";
import { Masthead } from "./Masthead";
import { useFocusOnNavigation, usePath } from "./router";
import { Screen } from "./routes";
import { SessionContext, useMe } from "./session";

const RETRY_MS = 2000;

export function App() {
  const path = usePath();
  useFocusOnNavigation(path);
  const [{ player: me, ...features }, setMe] = useMe();
  usePushSubscription(me?.id);
  const [games, setGames] = useState<Rules[] | null>(null);
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    async function load(): Promise<void> {
      try {
        const [session, rules] = await Promise.all([api("GET", "/me"), api("GET", "/rules")]);
        setMe(session);
        setGames(rules.games.map(translateRules));
      } catch (error) {
        setFailure(errorMessage(error));
        setTimeout(load, RETRY_MS);
      }
    }
    void load();
  }, []);

  return (
    <>
      <Masthead path={path} me={games ? me : undefined} />
      {games ? (
        <SessionContext.Provider value={{ ...features, me, setMe, games }}>
          <Screen path={path} />
        </SessionContext.Provider>
      ) : (
        failure && <MessagePage title={t("No connection")}>{failure}</MessagePage>
      )}
    </>
  );
}
