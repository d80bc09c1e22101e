import { Icon } from "../../../ui/Icon";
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

interface CameraButtonsProps {
  control: CameraControl;
  box: Frame["box"];
  tiles: readonly Cell[];
}

/**
 * The zoom buttons and, once the viewer has moved the camera, an arrow at each edge that hides a
 * tile.
 */
export function CameraButtons({
  control: { camera, isManual, nudge, fit },
  box,
  tiles,
}: CameraButtonsProps) {
  const middles = tiles.map(({ x, y }) => project(camera, box, { x: x + 0.5, y: y + 0.5 }));
  const hides = [
    middles.some(({ y }) => y < 0),
    middles.some(({ x }) => x > box.width),
    middles.some(({ y }) => y > box.height),
    middles.some(({ x }) => x < 0),
  ];
  return (
    <>
      {PANS.map(
        ({ key, label, shift }, side) =>
          isManual &&
          hides[side] && (
            <div key={key} class="land-pan" data-side={side}>
              <MapButton label={label} icon="m6 15 6-6 6 6" go={() => nudge({ shift })} />
            </div>
          ),
      )}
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
