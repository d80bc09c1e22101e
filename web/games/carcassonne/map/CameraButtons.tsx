import { Icon } from "../../../ui/Icon";
import type { Cell } from "../model/gameState";
import { t } from "../locales";
import { type Motion, project } from "./camera";
import type { Frame } from "./MapButtons";
import type { Viewpoint } from "./useCamera";

const PAN = 120;
export const CLOSER: Motion = { zoom: 1.4 };
export const FARTHER: Motion = { zoom: 1 / 1.4 };

/** Clockwise from the north. */
export const PANS = [
  { key: "ArrowUp", label: t("Pan north"), shift: { x: 0, y: PAN } },
  { key: "ArrowRight", label: t("Pan east"), shift: { x: -PAN, y: 0 } },
  { key: "ArrowDown", label: t("Pan south"), shift: { x: 0, y: -PAN } },
  { key: "ArrowLeft", label: t("Pan west"), shift: { x: PAN, y: 0 } },
];

interface SteeringProps {
  viewpoint: Viewpoint;
  box: Frame["box"];
  tiles: readonly Cell[];
}

/** Buttons that zoom, and once the viewer steers, an arrow at each edge that hides some tile. */
export function Steering({
  viewpoint: { camera, steered, nudge, fit },
  box,
  tiles,
}: SteeringProps) {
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
          steered &&
          hides[side] && (
            <div key={key} class="land-pan" data-side={side}>
              <MapButton label={label} icon="m6 15 6-6 6 6" go={() => nudge({ shift })} />
            </div>
          ),
      )}
      <div class="land-zoom">
        <MapButton label={t("Zoom in")} icon="M5 12h14M12 5v14" go={() => nudge(CLOSER)} />
        <MapButton label={t("Zoom out")} icon="M5 12h14" go={() => nudge(FARTHER)} />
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
