import { useEffect, useState } from "preact/hooks";
import { api, type Listing, messageOf } from "../api";
import { Link } from "../router";
import { useVisit } from "../visit";

const REFRESH_MS = 10_000;

interface Page {
  games: Listing[];
  more: boolean;
}

/** The server puts the games that wait for me first. */
export function MyGames() {
  const { me } = useVisit();
  const [pages, setPages] = useState(1);
  const { list, failure } = useListing(me ? pages : 0);

  return (
    <section class="card my-games" data-empty={!list?.games.length || undefined}>
      <h2>Your games</h2>
      {failure && <p class="failure">{failure}</p>}
      {list?.games.length === 0 && (
        <p class="hint">None yet. Those that wait for your move will stand first here.</p>
      )}
      <ul>
        {list?.games.map((game) => (
          <li key={game.id}>
            <Row game={game} />
          </li>
        ))}
      </ul>
      {list?.more && (
        <button type="button" class="button" onClick={() => setPages(pages + 1)}>
          Show more
        </button>
      )}
    </section>
  );
}

function useListing(pages: number): { list: Page | null; failure: string | null } {
  const [list, setList] = useState<Page | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    async function refresh(): Promise<void> {
      const all: Page = { games: [], more: pages > 0 };
      try {
        for (let page = 0; page < pages && all.more; page++) {
          const next = await api<Page>("GET", `/me/games?offset=${all.games.length}`);
          all.games.push(...next.games);
          all.more = next.more;
        }
        setList(all);
        setFailure(null);
      } catch (error) {
        setFailure(messageOf(error));
      }
    }
    const refreshIfSeen = () => void (document.hidden || refresh());
    void refresh();
    const timer = setInterval(refreshIfSeen, REFRESH_MS);
    document.addEventListener("visibilitychange", refreshIfSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refreshIfSeen);
    };
  }, [pages]);
  return { list, failure };
}

function Row({ game }: { game: Listing }) {
  const rules = useVisit().games.find(({ name }) => name === game.game);
  const others = game.seats.filter(({ seat, name }) => seat !== game.seat && name !== null);
  const day = new Date(game.end_time ?? game.created_at).toLocaleDateString(undefined, {
    dateStyle: "medium",
  });
  const role = game.status !== "waiting" && rules?.roles[game.seat ?? 0];
  return (
    <Link href={`/t/${game.id}`} class="game-row">
      <span class="game-row-text">
        <strong>
          {others.length === 0 && "An open table"}
          {others.map(({ seat, name }, index) => (
            <span key={seat}>
              {index === 0 ? "Against " : ", "}
              <bdi>{name}</bdi>
            </span>
          ))}
        </strong>
        <span class="hint">{[rules?.title, role, day].filter(Boolean).join(" · ")}</span>
      </span>
      <span class="badge" data-urgent={game.my_turn || undefined}>
        {badgeOf(game)}
      </span>
    </Link>
  );
}

function badgeOf({ my_turn, status, results, seat }: Listing): string {
  if (my_turn) return "Your move";
  if (status === "waiting") return "Not started";
  const result = results?.[seat ?? 0]?.result;
  return result ? { win: "Won", draw: "Drawn", lose: "Lost" }[result] : "Their move";
}
