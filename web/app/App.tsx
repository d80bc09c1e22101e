import { useEffect, useState } from "preact/hooks";
import { api, errorMessage } from "../api/client";
import type { Rules } from "../api/types";
import { HomePage } from "../features/home/HomePage";
import { t } from "../i18n/locales";
import { translateRules } from "../i18n/rules";
import { MessagePage } from "../ui/MessagePage";
import { lazy } from "./lazy";
import { Masthead } from "./Masthead";
import { useFocusFollowing, usePath } from "./router";
import { type Me, SessionContext, useMe } from "./session";

const AccountScreen = lazy(
  async () => (await import("../features/accounts/AccountRoutes")).AccountScreen,
);
const ImportsPage = lazy(async () => (await import("../features/imports/ImportsPage")).ImportsPage);
const LeaderboardPage = lazy(
  async () => (await import("../features/players/LeaderboardPage")).LeaderboardPage,
);
const ProfilePage = lazy(async () => (await import("../features/players/ProfilePage")).ProfilePage);
const ReviewPage = lazy(async () => (await import("../features/reviews/ReviewPage")).ReviewPage);
const RulesPage = lazy(async () => (await import("../features/rules/RulesPage")).RulesPage);
const SheetPage = lazy(async () => (await import("../features/rules/TilesPage")).TilesPage);
const TablePage = lazy(async () => (await import("../features/table/TablePage")).TablePage);
const ToolsPage = lazy(async () => (await import("../features/tools/ToolsPage")).ToolsPage);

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
        const [who, offer] = await Promise.all([
          api<Me>("GET", "/me"),
          api<{ games: Rules[] }>("GET", "/rules"),
        ]);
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

function Screen({ path }: { path: string }) {
  if (path.startsWith("/account") || path === "/link") return <AccountScreen path={path} />;
  if (path.startsWith("/rules")) return <RulesPage path={path.slice("/rules/".length)} />;
  if (path === "/imports") return <ImportsPage />;
  if (path.startsWith("/tools")) return <ToolsPage name={path.slice("/tools/".length)} />;
  if (path.startsWith("/tiles/"))
    return <SheetPage key={path} name={path.slice("/tiles/".length)} />;
  if (path.startsWith("/p/")) return <ProfilePage key={path} id={path.slice("/p/".length)} />;
  if (path.startsWith("/leaderboards"))
    return <LeaderboardPage name={path.slice("/leaderboards/".length)} />;
  if (!path.startsWith("/t/")) return <HomePage />;
  // Chats glue a full stop or a bracket to a link.
  const id = /^[A-Za-z0-9]+/.exec(path.slice(3))?.[0] ?? "none";
  if (path.startsWith(`/t/${id}/review`)) return <ReviewPage key={id} id={id} />;
  return <TablePage key={id} id={id} />;
}
