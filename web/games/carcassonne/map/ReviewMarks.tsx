import "./reviewMarks.css";
import { type Mark, MarkBadge, markRoleName } from "../../../features/reviews/MarkBadge";
import type { Point } from "../art/geometry";
import { parseAction } from "../model/actions";
import { type FigureKind, type GameState, type LaidTile, sameCell } from "../model/gameState";
import { Figure } from "../pieces/Figure";
import { Tile } from "../pieces/Tile";
import { describe } from "../text/commentary";
import { type Frame, square } from "./MapButtons";
import { pointAt } from "./Overlays";
import type { Focus } from "./useCamera";

/** The smallest diameter of the ring around a figure, in pixels. */
const RING = 30;

/** What an action of a review would put on the map, and where. */
interface MarkPreview extends Mark {
  /** In cells. */
  middle: Point;
  size: number;
  tile?: LaidTile;
  figure?: FigureKind;
  /** A label for an action that has no picture. */
  words?: string;
}

interface ReviewMarksProps extends Frame {
  game: GameState;
  marks: readonly Mark[];
}

/**
 * Where several marks share a place, the last is shown there and the others small at its corners.
 */
export function ReviewMarks({ game, marks, ...frame }: ReviewMarksProps) {
  const previews = marks.flatMap((mark) => previewOf(game, mark) ?? []);
  const { scale } = frame.camera;
  return previews.map(({ action, role, middle, size, tile, figure, words }, index) => {
    const over = previews.slice(index + 1).filter((other) => sameCell(other.middle, middle)).length;
    const width = Math.max(size * scale, RING) * (over > 0 && tile ? 0.6 : 1);
    const aside = over > 0 ? Math.max(size * 0.72, (RING * 0.8) / scale) : 0;
    const at = { x: middle.x + (over === 1 ? aside : -aside), y: middle.y + aside };
    return (
      <div
        key={action}
        class="land-ghost"
        style={square(frame, at, width)}
        data-mark={role}
        data-ghost={action}
        data-round={size < 1 || undefined}
        data-aside={over > 0 || undefined}
        aria-hidden="true"
      >
        {tile && <Tile face={tile.face} size={scale} />}
        {figure && <Figure seat={game.current ?? 0} kind={figure} />}
        <MarkBadge of={role}>{words ?? (tile && width >= 56 && markRoleName(role))}</MarkBadge>
      </div>
    );
  });
}

/** The cells that the camera must keep in sight. Figures need their tile larger. */
export function focusCellsOf(game: GameState, marks: readonly Mark[]): Focus[] {
  return marks
    .flatMap((mark) => previewOf(game, mark) ?? [])
    .map(({ middle: { x, y }, tile }) => ({
      x: Math.floor(x),
      y: Math.floor(y),
      least: tile ? 56 : 110,
    }));
}

function previewOf(game: GameState, mark: Mark): MarkPreview | null {
  const action = parseAction(mark.action);
  const { inHand, figures, current } = game;
  if (inHand && action.verb === "place") {
    const { x, y, turns } = action;
    const tile = { x, y, face: { ...inHand.face, turns } };
    return { ...mark, middle: { x: x + 0.5, y: y + 0.5 }, size: 1, tile };
  }
  const tile = inHand?.laid;
  if (!tile) return null;
  if (action.verb === "meeple") {
    const middle = pointAt({ tile, position: action.position });
    return { ...mark, middle, size: 0.34, figure: action.kind };
  }
  const words = describe(mark.action, game);
  const abbot = figures.find(({ kind, seat }) => kind === "abbot" && seat === current);
  if (action.verb === "recall" && abbot) {
    return { ...mark, middle: pointAt(abbot.place), size: 0.44, words };
  }
  return { ...mark, middle: { x: tile.x + 0.5, y: tile.y + 0.5 }, size: 1, words };
}
