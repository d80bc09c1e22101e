import { useEffect, useState } from "preact/hooks";
import { AccountScreen } from "./account/AccountScreen";
import { LinkPage } from "./account/LinkPage";
import { api, messageOf, type Rules } from "./api";
import { HomePage } from "./home/HomePage";
import { ImportsPage } from "./imports/ImportsPage";
import { Masthead } from "./Masthead";
import { Notice } from "./Notice";
import { LeaderboardPage } from "./players/LeaderboardPage";
import { ProfilePage } from "./players/ProfilePage";
import { usePath } from "./router";
import { SheetPage } from "./SheetPage";
import { TablePage } from "./table/TablePage";
import { ToolsPage } from "./tools/ToolsPage";
import { type Me, STRANGER, VisitContext } from "./visit";

const RETRY_MS = 2000;

export function App() {
  const path = usePath();
  const [{ player: me, ...about }, setMe] = useState(STRANGER);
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
        setGames(offer.games);
      } catch (error) {
        setFailure(messageOf(error));
        setTimeout(arrive, RETRY_MS);
      }
    }
    void arrive();
  }, []);

  return (
    <>
      <Masthead path={path} me={games ? me : undefined} />
      {games ? (
        <VisitContext.Provider value={{ ...about, me, setMe, games }}>
          <Screen path={path} />
        </VisitContext.Provider>
      ) : (
        failure && <Notice title="No connection">{failure}</Notice>
      )}
    </>
  );
}

function Screen({ path }: { path: string }) {
  if (path.startsWith("/account")) return <AccountScreen path={path} />;
  if (path === "/link") return <LinkPage />;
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
  if (path.startsWith(`/t/${id}/review`)) return <LazyReview key={id} id={id} />;
  return <TablePage key={id} id={id} />;
}

function LazyReview({ id }: { id: string }) {
  const [code, setCode] = useState<typeof import("./review/ReviewPage") | "failed" | null>(null);
  useEffect(() => void import("./review/ReviewPage").then(setCode, () => setCode("failed")), []);
  if (code !== "failed") return code && <code.ReviewPage id={id} />;
  return <Notice title="The review did not load">Reload the page to try again.</Notice>;
}
