import "./home.css";
import { linkTo } from "../../app/router";
import { useSession } from "../../app/session";
import { DropZone } from "../imports/DropZone";
import { Lobby } from "../lobby/Lobby";
import { LobbyChat } from "../lobby/LobbyChat";
import { DailyPuzzles } from "./DailyPuzzles";
import { GameCards } from "./GameCards";
import { t } from "./locales";
import { MyGames } from "./MyGames";
import { NewTable } from "./NewTable";

export function HomePage() {
  const { me, guests } = useSession();
  // A closed club shows its lobby only to members.
  const maySeeLobby = me !== null || guests;
  return (
    <main class="sheet home">
      {me ? (
        <h1 class="unseen">{t("Front page")}</h1>
      ) : (
        <div class="home-lead">
          <h1>{t("Pull up a chair.")}</h1>
          <p>
            {t.rich(
              "Play a bot, or start a table and send the link: all in one sitting, or a move a day. Or drop a log here, to <link>replay and review it</link>.",
              { link: linkTo("/imports") },
            )}
          </p>
        </div>
      )}
      <DropZone />
      <div class="home-cards">
        <GameCards />
        <div class="home-lists">
          <MyGames key={me?.id} />
          {maySeeLobby && <Lobby />}
          <DailyPuzzles />
        </div>
        <NewTable />
        {maySeeLobby && <LobbyChat />}
      </div>
    </main>
  );
}
