import "./rows.css";
import type { ComponentChildren } from "preact";
import type { Seat, Standing } from "../api";
import { Link } from "../router";
import { useVisit } from "../visit";
import { clockTerms } from "./terms";

interface GameRowProps {
  /** Without an id the row is no link. */
  game: Pick<Standing, "game" | "clock" | "rated"> & { id: string | null };
  title: ComponentChildren;
  /** Said after the game and its terms. */
  notes?: readonly (string | false | undefined)[];
  /** Stands at the end of the row. */
  children?: ComponentChildren;
}

/** A line in any list of games. */
export function GameRow({ game, title, notes = [], children }: GameRowProps) {
  const rules = useVisit().games.find(({ name }) => name === game.game);
  const terms = [rules?.title, game.clock && clockTerms(game.clock), game.rated && "Rated"];
  // A line may break between two terms, and not within one.
  const said = [...terms, ...notes].flatMap((term) => (term ? term.replace(/ /g, "\u00a0") : []));
  const content = (
    <>
      <span class="game-row-text">
        <strong>{title}</strong>
        <span class="hint">{said.join("\u00a0· ")}</span>
      </span>
      {children}
    </>
  );
  if (game.id === null) return <div class="game-row">{content}</div>;
  return (
    <Link href={`/t/${game.id}`} class="game-row">
      {content}
    </Link>
  );
}

interface NamesProps {
  seats: readonly Seat[];
  /** Said before the first name. */
  lead?: string;
  /** Said instead, if nobody is in these seats. */
  otherwise?: string;
}

export function Names({ seats, lead, otherwise }: NamesProps) {
  const taken = seats.filter(({ name }) => name !== null);
  if (taken.length === 0) return <>{otherwise}</>;
  // A bot may fill several seats.
  const alike = (one: Seat) =>
    taken.filter((other) => other === one || (one.bot && other.bot === one.bot));
  return (
    <>
      {taken
        .filter((one) => alike(one)[0] === one)
        .map((one, index) => (
          <span key={one.seat}>
            {index === 0 ? lead : ", "}
            <bdi>{one.name}</bdi>
            {alike(one).length > 1 && ` ×${alike(one).length}`}
          </span>
        ))}
    </>
  );
}
