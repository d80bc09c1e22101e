import "./view3d.css";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "../../../../ui/useElementSize";
import { RotateIcon } from "../../icons/RotateIcon";
import { t } from "../../locales";
import { stackedLayout } from "../flat/layout";
import { buttonFor, flag, hotspotsOf, keyOf, rotationOf } from "../hotspots";
import type { Hotspot } from "../selection";
import type { BoardState } from "../useBoard";
import { useRovingFocus } from "../useRovingFocus";
import type { Renderer3d, ScreenPoint } from "./renderer";

/** In pixels: a press that moves further rotates the camera instead of clicking. */
const CLICK_TOLERANCE = 6;

export function View3d({ state, box }: { state: BoardState; box: Size }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { renderer, failure, cameraVersion } = useRenderer(canvas);
  const [pointed, setPointed] = useState<Hotspot | undefined>(undefined);
  const press = useRef<ScreenPoint | null>(null);
  const { display } = state;

  // The picture is a new object on every render; its content decides whether to draw again.
  const content = JSON.stringify(display, (_, part) =>
    part instanceof Map || part instanceof Set ? [...part] : part,
  );
  useLayoutEffect(() => renderer?.resize(), [renderer, box]);
  useLayoutEffect(
    () => renderer?.show(display, pointed),
    [renderer, content, pointed && keyOf(pointed)],
  );
  const points = useMemo(() => renderer?.locate(display), [renderer, content, cameraVersion]);

  if (failure) {
    return (
      <p class="trid-set-message" role="alert">
        {failure}
      </p>
    );
  }
  return (
    <div class="trid-set">
      <canvas
        ref={canvas}
        data-pointing={flag(pointed !== undefined && isClickable(pointed, state))}
        onPointerDown={(event) => {
          // A second finger makes a pinch of the first one's press.
          press.current = event.isPrimary && event.button === 0 ? pointOf(event) : null;
        }}
        onPointerMove={(event) => {
          const point = pointOf(event);
          const start = press.current;
          if (start && Math.hypot(point.x - start.x, point.y - start.y) > CLICK_TOLERANCE)
            press.current = null;
          if (event.buttons === 0) setPointed(renderer?.spotAt(point));
          else if (!press.current) setPointed(undefined);
        }}
        onPointerLeave={() => setPointed(undefined)}
        onClick={() => {
          if (!press.current || !renderer) return;
          const spot = renderer.spotAt(press.current);
          press.current = null;
          if (spot) state.click(spot);
          else state.cancel();
        }}
      />
      {renderer && points ? (
        <>
          <Hotspots state={state} points={points} onPoint={setPointed} />
          <button type="button" class="trid-reset" onClick={() => renderer.resetCamera()}>
            {t("Reset view")}
          </button>
        </>
      ) : (
        <p class="trid-set-message" aria-busy="true">
          {t("Setting up the 3D set…")}
        </p>
      )}
    </div>
  );
}

interface HotspotsProps {
  state: BoardState;
  points: ReadonlyMap<string, ScreenPoint>;
  onPoint(spot: Hotspot | undefined): void;
}

/** A button over every spot, for keyboards and screen readers. The pointer goes through them. */
function Hotspots({ state, points, onPoint }: HotspotsProps) {
  const root = useRef<HTMLDivElement>(null);
  // However the set is turned, the arrow keys follow its files and ranks.
  const roving = useRovingFocus(root, stackedLayout(state.display.near));
  const rotation = rotationOf(state.display);
  return (
    <div
      ref={root}
      class="trid-spots"
      role="application"
      aria-label={t("Tri-D chess set")}
      {...roving}
    >
      {hotspotsOf(state.display).map((spot) => {
        const key = keyOf(spot);
        const point = points.get(key);
        return (
          <button
            key={key}
            style={point && { left: `${point.x}px`, top: `${point.y}px` }}
            onFocus={() => onPoint(spot)}
            onBlur={() => onPoint(undefined)}
            {...buttonFor(spot, state)}
          >
            {rotation && key === keyOf(rotation) && <RotateIcon />}
          </button>
        );
      })}
    </div>
  );
}

/** Fetches three.js, which is most of the page's weight, only when the set is opened. */
function useRenderer(canvas: RefObject<HTMLCanvasElement | null>) {
  const [renderer, setRenderer] = useState<Renderer3d | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [cameraVersion, setCameraVersion] = useState(0);

  useEffect(() => {
    let opened: Renderer3d | undefined;
    let closed = false;
    import("./renderer").then(
      ({ Renderer3d }) => {
        if (closed || !canvas.current) return;
        try {
          opened = new Renderer3d(canvas.current, () => setCameraVersion((count) => count + 1));
          setRenderer(opened);
        } catch {
          setFailure(t("The 3D set needs WebGL, which this browser lacks or has turned off."));
        }
      },
      () =>
        setFailure(t("The 3D set could not be loaded. Check the connection and reload the page.")),
    );
    return () => {
      closed = true;
      opened?.dispose();
    };
  }, [canvas]);

  return { renderer, failure, cameraVersion };
}

function isClickable({ type, place }: Hotspot, state: BoardState): boolean {
  return type === "handle" || state.display.targets.has(place) || state.canDrag(place);
}

function pointOf({ offsetX, offsetY }: PointerEvent): ScreenPoint {
  return { x: offsetX, y: offsetY };
}
