import { useTabState } from "../../../ui/tabStorage";
import type { Size } from "../../../ui/useElementSize";
import type { Cell } from "../model/gameState";
import { type Camera, fitting, type Motion, moved, showing, useGlide } from "./camera";

/** A cell that must be in sight for now, at least `least` pixels wide. */
export interface Focus extends Cell {
  least: number;
}

export interface Viewpoint {
  camera: Camera;
  /** Whether the viewer has taken the camera over. */
  steered: boolean;
  /** Follows a hand exactly. */
  drag(motion: Motion): void;
  /** Glides, as after a key or a button. */
  nudge(motion: Motion): void;
  fit(): void;
}

interface Steering {
  /** Null while the camera keeps the whole map in sight by itself. */
  camera: Camera | null;
  /** The focus that the viewer has moved away from. */
  overruled: string;
  direct: boolean;
}

/** A focus only borrows the camera: afterwards it returns to where the viewer had it. */
export function useViewpoint(box: Size, tiles: readonly Cell[], foci: readonly Focus[]): Viewpoint {
  const [steering, steer] = useTabState<Steering>("camera", {
    camera: null,
    overruled: "",
    direct: false,
  });
  const focusKey = JSON.stringify(foci);

  function goalOf({ camera, overruled }: Steering): Camera {
    const own = camera ?? fitting(tiles, box);
    if (overruled === focusKey) return own;
    // Several cells must fit into the window together.
    const most = foci.length > 1 ? fitting(foci, box).scale : Number.POSITIVE_INFINITY;
    const start = { ...own, scale: Math.min(own.scale, most) };
    return foci.reduce((now, cell) => showing(now, box, cell, Math.min(cell.least, most)), start);
  }
  const move = (direct: boolean) => (motion: Motion) =>
    steer((now) => ({
      camera: moved(goalOf(now), box, tiles, motion),
      overruled: focusKey,
      direct,
    }));

  if (steering.overruled !== focusKey && steering.overruled !== "") {
    steer({ ...steering, overruled: "", direct: false });
  }
  return {
    camera: useGlide(goalOf(steering), steering.direct && steering.overruled === focusKey),
    steered: steering.camera !== null,
    drag: move(true),
    nudge: move(false),
    fit: () => steer({ camera: null, overruled: focusKey, direct: false }),
  };
}
