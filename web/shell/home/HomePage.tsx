import "./home.css";
import { useTitle } from "../router";
import { useVisit } from "../visit";
import { MyGames } from "./MyGames";
import { NewTable } from "./NewTable";

export function HomePage() {
  const { me } = useVisit();
  useTitle(null);
  return (
    <main class="sheet home">
      <div class="home-lead">
        <h1>Pull up a chair.</h1>
        <p>
          Start a table, send the link, and play: all in one sitting, or a move a day. Every move is
          saved the moment you make it.
        </p>
      </div>
      <MyGames key={me?.id} />
      <NewTable />
    </main>
  );
}
