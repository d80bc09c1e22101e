import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { prefersReducedMotion } from "../../../app/theme";
import { cellKey, type Laid, type Land } from "../model/gameState";
import { Tile } from "../pieces/Tile";
import type { Turn } from "../board/useTurn";
import { project } from "./camera";
import { Ground } from "./TileCanvas";
import { MOVE_MS, useTraffic } from "./useTransitions";
import { cellSquare, type Frame } from "./MapButtons";

interface Loose {
  tile: Laid;
  state: "chosen" | "pending" | "coming" | "going";
}

/** The tiles that lie, and above them those that move. */
export function Tiles({ land, turn, ...frame }: Frame & { land: Land; turn: Turn }) {
  const { tiles } = land;
  const { coming, going } = useTraffic(tiles, cellKey);
  const lying = useMemo(() => tiles.filter((tile) => !coming.includes(tile)), [tiles, coming]);
  // By the order of laying, so that a chosen tile does not come a second time once it is played.
  const loose = new Map<number | string, Loose>();
  for (const tile of going) loose.set(cellKey(tile), { tile, state: "going" });
  for (const tile of coming) loose.set(tiles.indexOf(tile), { tile, state: "coming" });
  if (turn.tile)
    loose.set(tiles.length, {
      tile: turn.tile,
      state: turn.step === "idle" ? "pending" : "chosen",
    });
  return (
    <>
      <Ground tiles={lying} {...frame} />
      {[...loose].map(([key, one]) => (
        <LooseTile key={key} {...one} {...frame} />
      ))}
    </>
  );
}

/** A tile above the map. It comes from the bar, and glides to each new cell and rotation. */
function LooseTile({ tile, state, ...frame }: Loose & Frame) {
  const element = useRef<HTMLDivElement>(null);
  const last = useRef<Laid | null>(null);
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
