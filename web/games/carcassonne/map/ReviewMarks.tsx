import "./reviewMarks.css";
import { type Mark, MarkBadge, markRoleName } from "../../../features/reviews/MarkBadge";
import type { Point } from "../art/geometry";
import { describe } from "../text/commentary";
import { Figure } from "../pieces/Figure";
import { type FigureKind, type Laid, type Land, sameCell } from "../model/gameState";
import { parseAction } from "../model/actions";
import { Tile } from "../pieces/Tile";
import { pointAt } from "./Overlays";
import { type Frame, square } from "./MapButtons";
import type { Focus } from "./useCamera";

/** In pixels: the least that a ring round a figure takes. */
const RING = 30;

/** What an action of a review would put on the map, and where. */
interface Ghost extends Mark {
  /** In cells. */
  middle: Point;
  size: number;
  tile?: Laid;
  figure?: FigureKind;
  /** Says what the picture cannot. */
  words?: string;
}

interface GhostsProps extends Frame {
  land: Land;
  marks: readonly Mark[];
}

/** Of those in one place, the last lies there and the others stand small at its corners. */
export function Ghosts({ land, marks, ...frame }: GhostsProps) {
  const ghosts = marks.flatMap((mark) => ghostOf(land, mark) ?? []);
  const { scale } = frame.camera;
  return ghosts.map(({ action, role, middle, size, tile, figure, words }, index) => {
    const over = ghosts.slice(index + 1).filter((other) => sameCell(other.middle, middle)).length;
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
        {figure && <Figure seat={land.current ?? 0} kind={figure} />}
        <MarkBadge of={role}>{words ?? (tile && width >= 56 && markRoleName(role))}</MarkBadge>
      </div>
    );
  });
}

/** The cells that the camera must keep in sight. Figures need their tile larger. */
export function fociOf(land: Land, marks: readonly Mark[]): Focus[] {
  return marks
    .flatMap((mark) => ghostOf(land, mark) ?? [])
    .map(({ middle: { x, y }, tile }) => ({
      x: Math.floor(x),
      y: Math.floor(y),
      least: tile ? 56 : 110,
    }));
}

function ghostOf(land: Land, mark: Mark): Ghost | null {
  const action = parseAction(mark.action);
  const { inHand, figures, current } = land;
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
  const words = describe(mark.action, land);
  const abbot = figures.find(({ kind, seat }) => kind === "abbot" && seat === current);
  if (action.verb === "recall" && abbot) {
    return { ...mark, middle: pointAt(abbot.place), size: 0.44, words };
  }
  return { ...mark, middle: { x: tile.x + 0.5, y: tile.y + 0.5 }, size: 1, words };
}
