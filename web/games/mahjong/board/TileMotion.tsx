import { Component, type ComponentChildren, type RefObject } from "preact";
import { prefersReducedMotion } from "../../../app/theme";
import type { Move } from "../model/table";

const ANIMATION = { duration: 220, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
/** Larger jumps, as in a replay, are not animated, because nobody could follow the tiles. */
const MAX_MOVES = 8;
/** More changes between two frames mean that the page is catching up, or is not seen. */
const MAX_CHANGES = 6;

/** A place on the screen, with a tile's width and its angle in degrees. */
interface Pose {
  x: number;
  y: number;
  width: number;
  angle: number;
  /** By how much the styles have enlarged the tile's place. */
  zoom: number;
}

/** A tile as it is drawn. A hidden one has no kind. */
interface TileSnapshot extends Pose {
  element: HTMLElement;
  id: string | undefined;
  kind: string | undefined;
  owner: string | undefined;
  held: boolean;
  drawn: boolean;
}

interface TileMotionProps {
  board: RefObject<HTMLElement | null>;
  /** Each view has its own array, so a new array means that tiles may have moved. */
  moves: readonly Move[];
  pending: string | null;
  tilesLeft: number;
  nearSeat: number;
  children: ComponentChildren;
}

/**
 * Lets each `[data-tile]` within a `[data-owner]` glide from where it was. It is a class, because
 * no hook can measure the page just before it changes.
 */
export class TileMotion extends Component<TileMotionProps> {
  private unpainted = 0;

  getSnapshotBeforeUpdate(last: TileMotionProps): TileSnapshot[] | null {
    const { board, moves, pending, nearSeat } = this.props;
    if (moves === last.moves && pending === last.pending) return null;
    if (this.unpainted++ === 0)
      requestAnimationFrame(() => {
        this.unpainted = 0;
      });
    const near = Math.abs(moves.length - last.moves.length) <= MAX_MOVES;
    const follows = near && nearSeat === last.nearSeat && this.unpainted <= MAX_CHANGES;
    return follows && !prefersReducedMotion() && board.current
      ? snapshotTiles(board.current)
      : null;
  }

  componentDidUpdate(last: TileMotionProps, _: unknown, before: TileSnapshot[] | null): void {
    const { board, moves, tilesLeft } = this.props;
    const centre = board.current?.querySelector<HTMLElement>(".mj-round");
    if (!before || !board.current || !centre) return;
    const deals = (all: readonly Move[]) => all.filter(({ verb }) => verb === "deal").length;
    const dealt = deals(moves) - deals(last.moves);
    if (dealt < 0) return;
    const after = snapshotTiles(board.current, before);
    const wall = poseOf(centre);
    const forward = moves.length >= last.moves.length;
    const find = originsAmong(dealt > 0 ? [] : before, after, forward, tilesLeft < last.tilesLeft);
    for (const tile of after) {
      const origin = dealt > 0 && tile.held ? "wall" : find(tile);
      if (origin === "wall") glide(tile, { ...wall, width: tile.width / 2, angle: tile.angle }, 0);
      else if (origin) glide(tile, origin, 1);
    }
  }

  render() {
    return this.props.children;
  }
}

function centreOf(element: HTMLElement): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function poseOf(element: HTMLElement): Pose {
  const style = getComputedStyle(element);
  const value = (name: string) => Number.parseFloat(style.getPropertyValue(name)) || 0;
  const angle = value("--turn") - value("--quarter");
  const zoom = value("--zoom") || 1;
  return { ...centreOf(element), width: element.offsetWidth * zoom, angle, zoom };
}

/** Measuring is slow, so a tile that has not moved keeps its pose from `before`. */
function snapshotTiles(board: HTMLElement, before: readonly TileSnapshot[] = []): TileSnapshot[] {
  const known = new Map(before.map((tile) => [tile.element, tile]));
  return [...board.querySelectorAll<HTMLElement>("[data-owner] [data-tile]")].map((element) => ({
    ...(unmoved(known.get(element)) ?? poseOf(element)),
    element,
    id: element.dataset.tile,
    kind: element.dataset.kind,
    owner: element.closest<HTMLElement>("[data-owner]")?.dataset.owner,
    held: element.closest(".mj-hand, .mj-held") !== null,
    drawn: element.closest("[data-drawn]") !== null,
  }));
}

function unmoved(tile: TileSnapshot | undefined): Pose | undefined {
  if (!tile || tile.id !== tile.element.dataset.tile) return undefined;
  const { x, y } = centreOf(tile.element);
  return x === tile.x && y === tile.y ? tile : undefined;
}

/** A tile gets a new id when it is laid open, so then it is known by its owner and its kind. */
function originsAmong(
  before: TileSnapshot[],
  after: TileSnapshot[],
  forward: boolean,
  drew: boolean,
) {
  const stayed = new Set(after.map(({ id }) => id));
  const gone = new Set(before.filter(({ id }) => !stayed.has(id)));
  const byId = new Map(before.map((tile) => [tile.id, tile]));

  return (tile: TileSnapshot): Pose | "wall" | undefined => {
    if (byId.has(tile.id)) return byId.get(tile.id);
    const alike = [...gone].filter(
      (old) =>
        old.owner === tile.owner &&
        old.kind === tile.kind &&
        (old.held || (tile.held && !forward) || old.element === tile.element),
    );
    if (tile.held && tile.drawn && drew) return "wall";
    const twin = alike.find(({ drawn }) => drawn === tile.drawn) ?? alike[0];
    if (twin) {
      gone.delete(twin);
      return twin;
    }
    if (tile.held || !forward) return undefined;
    const hand = before.filter(({ owner, held }) => held && owner === tile.owner);
    return hand.at(tile.drawn ? -1 : hand.length / 2);
  };
}

function glide(tile: TileSnapshot, from: Pose, opacity: number): void {
  const [x, y] = [(from.x - tile.x) / tile.zoom, (from.y - tile.y) / tile.zoom];
  if (Math.hypot(x, y) < 1) return;
  const turn = ((from.angle - tile.angle + 540) % 360) - 180;
  // The path is measured on the screen, but the tile may lie in a rotated part of the table.
  const way = (share: number) =>
    `rotate(${-tile.angle}deg) translate(${share * x}px, ${share * y}px) ` +
    `rotate(${tile.angle + share * turn}deg) scale(${(from.width / tile.width) ** share})`;
  // Added to any glide under way, so that the tile does not jump.
  tile.element.animate({ transform: [way(1), way(0)] }, { ...ANIMATION, composite: "add" });
  if (opacity < 1) tile.element.animate({ opacity: [opacity, 1] }, ANIMATION);
}
