import "./board.css";
import "./drawer.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BoardProps } from "../../../app/game";
import { preventButtonFocus } from "../../../ui/focus";
import { usePreference } from "../../../ui/preferences";
import { useTabState } from "../../../ui/tabStorage";
import { useElementSize } from "../../../ui/useElementSize";
import { useKeys } from "../../../ui/useKeys";
import { ActionBar } from "./ActionBar";
import { Help } from "./Help";
import { hasFarmers, landOf } from "../model/gameState";
import { t } from "../locales";
import { LandMap } from "../map/GameMap";
import { useNews } from "./useNotices";
import { holesOf, stocksOf } from "../model/pile";
import { Remaining } from "./RemainingTiles";
import { Scores } from "./Scores";
import { Murmur } from "../speech/LiveRegion";
import { useSpotlight } from "./useHighlight";
import { type Turn, useTurn } from "./useTurn";

const DRAWERS = { Scores: t("Scores"), Tiles: t("Tiles"), Help: t("Help") };

type Drawer = keyof typeof DRAWERS;

/** From here on there is room for a drawer beside the map. */
const ROOMY = "(min-width: 1260px)";

export function Board(props: BoardProps) {
  const { options, seat, showMessage, marks } = props;
  const land = landOf(props.view);
  const turn = useTurn(props, land);
  const news = useNews(land, marks !== undefined, props.isPast);
  const spotlight = useSpotlight(land, news.current);
  const field = useRef<HTMLDivElement>(null);
  const box = useElementSize(field);
  const [tint, setTint] = usePreference("field tint");
  const tinted = tint === "on";
  const [drawer, setDrawer] = useTabState<Drawer | "shut">(
    "drawer",
    matchMedia(ROOMY).matches && !marks ? "Scores" : "shut",
  );

  const farmers = hasFarmers(options);
  const tilesShown = options.tiles_shown !== false;
  const drawers: Drawer[] = tilesShown ? ["Scores", "Tiles", "Help"] : ["Scores", "Help"];
  const toggle = (name: Drawer) => setDrawer(name === drawer ? "shut" : name);

  const counts = drawer === "Tiles";
  const stocks = useMemo(() => (counts ? stocksOf(land, options) : null), [land, options, counts]);
  const holes = useMemo(() => (stocks && !land.over ? holesOf(land, stocks) : []), [land, stocks]);

  // The button that ends a step is gone with it, and the keyboard must not lose its place.
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      root.current?.querySelector<HTMLElement>(".land-map")?.focus({ preventScroll: true });
  });

  function toggleTint(): void {
    const farmed = land.features.some(({ type }) => type === "field");
    if (!tinted && !farmed)
      showMessage(t("Nobody holds a field yet. Those that are held will be tinted."));
    setTint(tinted ? "off" : "on");
  }

  useKeys(
    {
      // In a replay, Space is the shell's.
      ...(seat !== null && !props.isPast && !props.results && turnKeys(turn)),
      Escape() {
        turn.cancel();
        spotlight.pin(null);
        news.dismiss();
      },
      ...(farmers && { f: toggleTint }),
      s: () => toggle("Scores"),
      t: () =>
        tilesShown ? toggle("Tiles") : showMessage(t("This table hides the tiles that remain.")),
      "?": () => toggle("Help"),
    },
    (run) => run(),
  );

  const { shown } = spotlight;
  return (
    <div
      ref={root}
      class="land-board"
      data-reviewed={marks && ""}
      onMouseDownCapture={preventButtonFocus}
    >
      <ActionBar land={land} turn={turn} seat={props.isPast ? null : seat} />
      <div ref={field} class="land-window">
        {box && (
          <LandMap {...{ land, box, seat, turn, spotlight, tinted, holes }} marks={marks ?? []} />
        )}
        {options.tiny_city === 2 && (
          <p class="land-edition">{t("1st and 2nd edition: a two-tile city pays 2")}</p>
        )}
        <div class="land-caption">
          {shown && (
            <p>
              {shown.scoring?.final && <span class="hint">{t("Final scoring")}</span>}
              <strong>{shown.headline}</strong>
              <span>{shown.detail}</span>
            </p>
          )}
          {land.over && news.waiting > 0 && (
            <button type="button" class="button" onClick={news.dismiss}>
              {t("Skip {count} more", { count: news.waiting })}
            </button>
          )}
        </div>
      </div>
      <Murmur {...{ land, farmers, turn, spotlight }} />
      <div class="land-tabs">
        {drawers.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === drawer}
            onClick={() => toggle(name)}
          >
            {DRAWERS[name]}
          </button>
        ))}
        {farmers && (
          <button type="button" aria-pressed={tinted} onClick={toggleTint}>
            {t("Fields")}
          </button>
        )}
      </div>
      {drawer !== "shut" && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
        <section class="land-drawer" aria-label={DRAWERS[drawer]} tabIndex={0}>
          {drawer === "Scores" && <Scores land={land} spotlight={spotlight} />}
          {stocks && <Remaining stocks={stocks} />}
          {drawer === "Help" && <Help tinyCity={options.tiny_city} />}
        </section>
      )}
    </div>
  );
}

function turnKeys(turn: Turn): Record<string, () => void> {
  return {
    " ": turn.step === "figure" && !turn.figure ? turn.skip : turn.confirm,
    r: turn.vary,
    n: () => turn.chooseNext(1),
    p: () => turn.chooseNext(-1),
    ...(turn.mayRecall && { a: turn.recall }),
    ...Object.fromEntries([..."123456789"].map((key) => [key, () => turn.chooseSpot(Number(key))])),
  };
}
