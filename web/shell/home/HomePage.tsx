import "./home.css";
import { Drop } from "../imports/Drop";
import { Lobby } from "../lobby/Lobby";
import { LobbyChat } from "../lobby/LobbyChat";
import { t } from "../phrases";
import { linkTo } from "../router";
import { useVisit } from "../visit";
import { MyGames } from "./MyGames";
import { NewTable } from "./NewTable";
import { Shelf } from "./Shelf";

export function HomePage() {
  const { me, guests } = useVisit();
  // A closed club shows its lobby only to members.
  const admitted = me !== null || guests;
  return (
    <main class="sheet home">
      {me ? (
        <h1 class="unseen">{t("Front page")}</h1>
      ) : (
        <div class="home-lead">
          <h1>{t("Pull up a chair.")}</h1>
          <p>
            {t.rich(
              "Play a bot, or start a table and send the link: all in one sitting, or a move a day. Or drop a log here, to {link:replay and review it}.",
              { link: linkTo("/imports") },
            )}
          </p>
        </div>
      )}
      <Drop />
      <div class="home-cards">
        <Shelf />
        <div class="home-lists">
          <MyGames key={me?.id} />
          {admitted && <Lobby />}
        </div>
        <NewTable />
        {admitted && <LobbyChat />}
      </div>
    </main>
  );
}
