import { Icon } from "../../../ui/Icon";
import type { Point } from "../art/geometry";
import { t } from "../locales";
import type { Cell } from "../model/gameState";
import { type Motion, project } from "./camera";
import type { Frame } from "./MapButtons";
import type { CameraControl } from "./useCamera";

const PAN = 120;
export const ZOOM_IN: Motion = { zoom: 1.4 };
export const ZOOM_OUT: Motion = { zoom: 1 / 1.4 };

/** Clockwise from the north. */
export const PANS = [
  { key: "ArrowUp", label: t("Pan north"), shift: { x: 0, y: PAN } },
  { key: "ArrowRight", label: t("Pan east"), shift: { x: -PAN, y: 0 } },
  { key: "ArrowDown", label: t("Pan south"), shift: { x: 0, y: -PAN } },
  { key: "ArrowLeft", label: t("Pan west"), shift: { x: PAN, y: 0 } },
];

/** The size of an arrow at the map's edge, with its margin. It must match map.css. */
const ARROW = 44;

interface CameraButtonsProps {
  control: CameraControl;
  box: Frame["box"];
  tiles: readonly Cell[];
  /** The legal cells. */
  cells: readonly Cell[];
}

/**
 * The zoom buttons and, once the viewer has moved the camera, an arrow at each edge that hides a
 * tile or a legal cell. An arrow that would cover a legal cell is left out.
 */
export function CameraButtons({ control, box, tiles, cells }: CameraButtonsProps) {
  const { camera, isManual, nudge, fit } = control;
  const { width, height } = box;
  const middlesOf = (some: readonly Cell[]) =>
    some.map(({ x, y }) => project(camera, box, { x: x + 0.5, y: y + 0.5 }));
  const isBeyond = ({ x, y }: Point, side: number) => [y < 0, x > width, y > height, x < 0][side];
  const arrows = [
    { x: width / 2, y: ARROW / 2 },
    { x: width - ARROW / 2, y: height / 2 },
    { x: width / 2, y: height - ARROW / 2 },
    { x: ARROW / 2, y: height / 2 },
  ];
  const touches = (one: Point, other: Point = one) =>
    Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) < (camera.scale + ARROW) / 2;
  const [laid, legal] = isManual ? [middlesOf(tiles), middlesOf(cells)] : [[], []];
  return (
    <>
      {PANS.map(({ key, label, shift }, side) => {
        const hidesCell = legal.some((middle) => isBeyond(middle, side));
        const isShown =
          (hidesCell || laid.some((middle) => isBeyond(middle, side))) &&
          !legal.some((middle) => touches(middle, arrows[side]));
        return (
          isShown && (
            <div key={key} class="land-pan" data-side={side} data-cells={hidesCell || undefined}>
              <MapButton label={label} icon="m6 15 6-6 6 6" go={() => nudge({ shift })} />
            </div>
          )
        );
      })}
      <div class="land-zoom">
        <MapButton label={t("Zoom in")} icon="M5 12h14M12 5v14" go={() => nudge(ZOOM_IN)} />
        <MapButton label={t("Zoom out")} icon="M5 12h14" go={() => nudge(ZOOM_OUT)} />
        <MapButton label={t("Fit all")} icon="M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5" go={fit} />
      </div>
    </>
  );
}

function MapButton({ label, icon, go }: { label: string; icon: string; go(): void }) {
  return (
    <button type="button" class="button" title={label} aria-label={label} onClick={go}>
      <Icon path={icon} />
    </button>
  );
}
