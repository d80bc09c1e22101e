import "./game-row.css";
import type { ComponentChild, ComponentChildren } from "preact";
import type { Seat, TableListing } from "../../api/types";
import { Link } from "../../app/router";
import { useRules } from "../../app/session";
import { playerName } from "../../i18n/format";
import { GuestMark } from "../players/PlayerName";
import { clockLabel } from "./labels";
import { t } from "./locales";

interface GameRowProps {
  /** Without an id the row is no link. */
  game: Pick<TableListing, "game" | "clock" | "rated"> & { id: string | null };
  title: ComponentChildren;
  /** Shown after the game's title, its clock and "Rated". */
  notes?: readonly (string | false | undefined)[];
  /** Shown at the end of the row. */
  children?: ComponentChildren;
}

/** A line in any list of games. */
export function GameRow({ game, title, notes = [], children }: GameRowProps) {
  const rules = useRules(game.game);
  const terms = [rules?.title, game.clock && clockLabel(game.clock), game.rated && t("Rated")];
  // No-break spaces let a line break only between two labels.
  const labels = [...terms, ...notes].flatMap((term) => (term ? term.replace(/ /g, "\u00a0") : []));
  const content = (
    <>
      <span class="game-row-text">
        <strong>{title}</strong>
        <span class="hint">{labels.join("\u00a0· ")}</span>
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
  /** Puts the names into a sentence. */
  sentence?(names: ComponentChild): ComponentChildren;
  /** Shown instead if all of these seats are empty. */
  otherwise?: string;
}

export function Names({ seats, sentence = (names) => names, otherwise }: NamesProps) {
  const taken = seats.filter(({ name }) => name !== null);
  if (taken.length === 0) return <>{otherwise}</>;
  // A bot that fills several seats is named once, with a count.
  const alike = (one: Seat) =>
    taken.filter((other) => other === one || (one.bot && other.bot === one.bot));
  const names = taken
    .filter((one) => alike(one)[0] === one)
    .map((one, index) => (
      <span key={one.seat}>
        {index > 0 && ", "}
        <bdi>{playerName(one.name ?? "")}</bdi>
        <GuestMark player={one.player} bot={one.bot} />
        {alike(one).length > 1 && ` ×${alike(one).length}`}
      </span>
    ));
  return <>{sentence(names)}</>;
}

export function against(names: ComponentChild): ComponentChildren {
  return t.rich("Against {names}", { names });
}
