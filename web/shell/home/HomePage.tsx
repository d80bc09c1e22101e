import "./home.css";
import { Drop } from "../imports/Drop";
import { Lobby } from "../lobby/Lobby";
import { LobbyChat } from "../lobby/LobbyChat";
import { Link } from "../router";
import { useVisit } from "../visit";
import { MyGames } from "./MyGames";
import { NewTable } from "./NewTable";

export function HomePage() {
  const { me, guests } = useVisit();
  // A closed club shows its lobby only to members.
  const admitted = me !== null || guests;
  return (
    <main class="sheet home">
      {me ? (
        <h1 class="unseen">Parlor</h1>
      ) : (
        <div class="home-lead">
          <h1>Pull up a chair.</h1>
          <p>
            Start a table, send the link, and play: all in one sitting, or a move a day. Every move
            is saved the moment you make it. Or drop a log here, to{" "}
            <Link href="/imports">replay and review it</Link>.
          </p>
        </div>
      )}
      <Drop />
      <div class="home-cards">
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
