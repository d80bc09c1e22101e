import "./view3d.css";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "../../../../ui/useElementSize";
import { stackedLayout } from "../flat/layout";
import { t } from "../../locales";
import { useRovingFocus } from "../useRovingFocus";
import type { Spot } from "../selection";
import { buttonFor, flag, keyOf, rotationOf, spotsOf } from "../controls";
import { TurnIcon } from "../../icons/RotateIcon";
import type { Table } from "../useBoard";
import type { ScreenPoint, Stage } from "./renderer";

/** In pixels: a press that strays further turns the set and is no click. */
const SLOP = 6;

export function SetView({ table, box }: { table: Table; box: Size }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { stage, failure, cameraRests } = useStage(canvas);
  const [pointed, setPointed] = useState<Spot | undefined>(undefined);
  const press = useRef<ScreenPoint | null>(null);
  const { picture } = table;

  // The picture is a new object on every render; its content decides whether to draw again.
  const content = JSON.stringify(picture, (_, part) =>
    part instanceof Map || part instanceof Set ? [...part] : part,
  );
  useLayoutEffect(() => stage?.resize(), [stage, box]);
  useLayoutEffect(() => stage?.show(picture, pointed), [stage, content, pointed && keyOf(pointed)]);
  const points = useMemo(() => stage?.locate(picture), [stage, content, cameraRests]);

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
        data-pointing={flag(pointed !== undefined && invitesClick(pointed, table))}
        onPointerDown={(event) => {
          // A second finger makes a pinch of the first one's press.
          press.current = event.isPrimary && event.button === 0 ? pointOf(event) : null;
        }}
        onPointerMove={(event) => {
          const point = pointOf(event);
          const start = press.current;
          if (start && Math.hypot(point.x - start.x, point.y - start.y) > SLOP)
            press.current = null;
          if (event.buttons === 0) setPointed(stage?.spotAt(point));
          else if (!press.current) setPointed(undefined);
        }}
        onPointerLeave={() => setPointed(undefined)}
        onClick={() => {
          if (!press.current || !stage) return;
          const spot = stage.spotAt(press.current);
          press.current = null;
          if (spot) table.click(spot);
          else table.cancel();
        }}
      />
      {stage && points ? (
        <>
          <Spots table={table} points={points} onPoint={setPointed} />
          <button type="button" class="trid-reset" onClick={() => stage.resetCamera()}>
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

interface SpotsProps {
  table: Table;
  points: ReadonlyMap<string, ScreenPoint>;
  onPoint(spot: Spot | undefined): void;
}

/** A button over every spot, for keyboards and screen readers. The pointer goes through them. */
function Spots({ table, points, onPoint }: SpotsProps) {
  const root = useRef<HTMLDivElement>(null);
  // However the set is turned, the arrow keys follow its files and ranks.
  const roving = useRovingFocus(root, stackedLayout(table.picture.near));
  const rotation = rotationOf(table.picture);
  return (
    <div
      ref={root}
      class="trid-spots"
      role="application"
      aria-label={t("Tri-D chess set")}
      {...roving}
    >
      {spotsOf(table.picture).map((spot) => {
        const key = keyOf(spot);
        const point = points.get(key);
        return (
          <button
            key={key}
            style={point && { left: `${point.x}px`, top: `${point.y}px` }}
            onFocus={() => onPoint(spot)}
            onBlur={() => onPoint(undefined)}
            {...buttonFor(spot, table)}
          >
            {rotation && key === keyOf(rotation) && <TurnIcon />}
          </button>
        );
      })}
    </div>
  );
}

/** Fetches three.js, which is most of the page's weight, only when the set is opened. */
function useStage(canvas: RefObject<HTMLCanvasElement | null>) {
  const [stage, setStage] = useState<Stage | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [cameraRests, setCameraRests] = useState(0);

  useEffect(() => {
    let opened: Stage | undefined;
    let closed = false;
    import("./renderer").then(
      ({ Stage }) => {
        if (closed || !canvas.current) return;
        try {
          opened = new Stage(canvas.current, () => setCameraRests((count) => count + 1));
          setStage(opened);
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

  return { stage, failure, cameraRests };
}

function invitesClick({ type, place }: Spot, table: Table): boolean {
  return type === "handle" || table.picture.targets.has(place) || table.canLift(place);
}

function pointOf({ offsetX, offsetY }: PointerEvent): ScreenPoint {
  return { x: offsetX, y: offsetY };
}
