import "./advice.css";
import { type Mark, MarkBadge, type MarkRole } from "../../../features/reviews/MarkBadge";
import { t } from "../locales";
import { plain } from "../model/kinds";
import { type Tile, tilesOf } from "../model/table";
import { CALLS, callOf } from "../text/words";
import { Tiles } from "../tiles/Tile";

/** Shows a review's actions in place of the call buttons. Plain discards are only marked in the hand. */
export function Advice({ marks }: { marks: readonly Mark[] }) {
  if (marks.every(({ action }) => action.startsWith("discard "))) return null;
  return marks.map(({ action, role }) => (
    <p key={action} class="mj-note mj-advice" data-mark={role}>
      <MarkBadge of={role} />
      {CALLS[callOf(action)] ?? t("Discard")}
      <Tiles kinds={tilesOf(action)} />
    </p>
  ));
}

/** The roles of the actions that would take a tile from the hand. */
export function rolesOf(tile: Tile, hand: readonly Tile[], marks: readonly Mark[]): MarkRole[] {
  return marks.filter(({ action }) => takenBy(action, hand).includes(tile)).map(({ role }) => role);
}

function takenBy(action: string, hand: readonly Tile[]): (Tile | undefined)[] {
  const [verb, first = "", second] = action.split(" ");
  const alike = (kind?: string) => hand.filter((tile) => tile.kind === kind);
  switch (verb) {
    case "discard":
    case "riichi":
      return [alike(first).find(({ drawn }) => drawn === Boolean(second))];
    case "chi":
    case "pon":
      return [alike(first)[0], alike(second)[first === second ? 1 : 0]];
    case "kita":
      return [alike("4z").at(-1)];
    case "tsumo":
      return hand.filter(({ drawn }) => drawn);
    default:
      return first ? hand.filter(({ kind }) => plain(kind) === plain(first)) : [];
  }
}
