import { useTabState } from "../../../ui/tabStorage";
import type { Size } from "../../../ui/useElementSize";
import type { Cell } from "../model/gameState";
import {
  type AnimatedCamera,
  type Camera,
  cameraFitting,
  cameraMoved,
  cameraShowing,
  type Motion,
  useAnimatedCamera,
} from "./camera";

/** A cell that must be in sight for now, at least `least` pixels wide. */
export interface Focus extends Cell {
  least: number;
}

export interface CameraControl extends AnimatedCamera {
  /** Whether the viewer has moved the camera. */
  isManual: boolean;
  /** Moves the camera at once. */
  drag(motion: Motion): void;
  /** Moves the camera with an animation, as after a key or a button. */
  nudge(motion: Motion): void;
  fit(): void;
}

const READABLE_PIXELS = 32;

interface CameraState {
  /** Null while the camera keeps the whole map in sight by itself. */
  camera: Camera | null;
  /** The focus that the viewer has moved away from. */
  overruled: string;
  direct: boolean;
}

/**
 * Cells in focus move the camera only while they are in focus. Then it returns to where the viewer
 * had it.
 */
export function useCamera(
  box: Size,
  tiles: readonly Cell[],
  focusCells: readonly Focus[],
  /** The tiles of a feature that the viewer looks at. A map that is too small to read closes in. */
  featured: readonly Cell[],
): CameraControl {
  const [state, setState] = useTabState<CameraState>("camera", {
    camera: null,
    overruled: "",
    direct: false,
  });
  const focusKey = JSON.stringify(focusCells);

  function targetOf({ camera, overruled }: CameraState): Camera {
    const base = camera ?? cameraFitting(tiles, box);
    if (overruled === focusKey) return base;
    if (featured.length > 0 && base.scale < READABLE_PIXELS) return cameraFitting(featured, box);
    // Several cells must fit into the window together.
    const most =
      focusCells.length > 1 ? cameraFitting(focusCells, box).scale : Number.POSITIVE_INFINITY;
    const start = { ...base, scale: Math.min(base.scale, most) };
    return focusCells.reduce(
      (now, cell) => cameraShowing(now, box, cell, Math.min(cell.least, most)),
      start,
    );
  }
  const move = (direct: boolean) => (motion: Motion) =>
    setState((now) => ({
      camera: cameraMoved(targetOf(now), box, tiles, motion),
      overruled: focusKey,
      direct,
    }));

  if (state.overruled !== focusKey && state.overruled !== "") {
    setState({ ...state, overruled: "", direct: false });
  }
  return {
    ...useAnimatedCamera(targetOf(state), state.direct && state.overruled === focusKey),
    isManual: state.camera !== null,
    drag: move(true),
    nudge: move(false),
    fit: () => setState({ camera: null, overruled: focusKey, direct: false }),
  };
}
