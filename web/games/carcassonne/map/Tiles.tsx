import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { prefersReducedMotion } from "../../../app/theme";
import type { Turn } from "../board/useTurn";
import { cellKey, type GameState, type LaidTile } from "../model/gameState";
import { Tile } from "../pieces/Tile";
import { project } from "./camera";
import { cellSquare, type Frame } from "./MapButtons";
import { TileCanvas } from "./TileCanvas";
import { MOVE_MS, useTransitions } from "./useTransitions";

interface MovingTile {
  tile: LaidTile;
  state: "chosen" | "pending" | "coming" | "going";
}

/** The laid tiles on their canvas, and above it the tiles that are being animated. */
export function Tiles({ game, turn, ...frame }: Frame & { game: GameState; turn: Turn }) {
  const { tiles } = game;
  const { coming, going } = useTransitions(tiles, cellKey);
  const settledTiles = useMemo(
    () => tiles.filter((tile) => !coming.includes(tile)),
    [tiles, coming],
  );
  // The key is the order of laying, so that a chosen tile is not animated again once it is played.
  const moving = new Map<number | string, MovingTile>();
  for (const tile of going) moving.set(cellKey(tile), { tile, state: "going" });
  for (const tile of coming) moving.set(tiles.indexOf(tile), { tile, state: "coming" });
  if (turn.tile)
    moving.set(tiles.length, {
      tile: turn.tile,
      state: turn.step === "idle" ? "pending" : "chosen",
    });
  return (
    <>
      <TileCanvas tiles={settledTiles} {...frame} />
      {[...moving].map(([key, one]) => (
        <AnimatedTile key={key} {...one} {...frame} />
      ))}
    </>
  );
}

/** A tile above the map. It comes from the bar, and glides to each new cell and rotation. */
function AnimatedTile({ tile, state, ...frame }: MovingTile & Frame) {
  const element = useRef<HTMLDivElement>(null);
  const last = useRef<LaidTile | null>(null);
  const { camera, box } = frame;
  const going = state === "going";

  useLayoutEffect(() => {
    const from = going ? null : last.current;
    last.current = tile;
    if (prefersReducedMotion()) return;
    const here = project(camera, box, tile);
    const there = from ? project(camera, box, from) : { x: 8, y: -camera.scale };
    // The shorter way round.
    const turns = (((from?.face.turns ?? 0) - tile.face.turns + 6) % 4) - 2;
    const away = `translate(${there.x - here.x}px, ${there.y - here.y}px) rotate(${90 * turns}deg)`;
    const transform = [away, "translate(0, 0) rotate(0)"];
    const motion = element.current?.animate(
      { transform: going ? transform.reverse() : transform },
      { duration: MOVE_MS, easing: going ? "ease-in" : "ease-out", fill: "forwards" },
    );
    return () => motion?.cancel();
  }, [tile.x, tile.y, tile.face.turns, going]);

  return (
    <div
      ref={element}
      class="land-loose"
      data-state={state}
      style={cellSquare(frame, tile)}
      aria-hidden="true"
    >
      <Tile face={tile.face} size={camera.scale} />
    </div>
  );
}
