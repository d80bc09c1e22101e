import "./board.css";
import "./drawer.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardProps } from "../../../app/game";
import { preventButtonFocus } from "../../../ui/focus";
import { usePreference } from "../../../ui/preferences";
import { useTabState } from "../../../ui/tabStorage";
import { useElementSize } from "../../../ui/useElementSize";
import { useKeys } from "../../../ui/useKeys";
import { t } from "../locales";
import { GameMap } from "../map/GameMap";
import { gameOf, segmentAt } from "../model/gameState";
import { finishedCitiesAt, useMapDetails } from "../model/mapDetails";
import { LiveRegion } from "../speech/LiveRegion";
import { ActionBar } from "./ActionBar";
import { Caption } from "./Caption";
import { Help } from "./Help";
import { RemainingTiles } from "./RemainingTiles";
import { Scores } from "./Scores";
import { useHighlight } from "./useHighlight";
import { useNotices } from "./useNotices";
import { type Turn, useTurn } from "./useTurn";

const DRAWERS = { Scores: t("Scores"), Tiles: t("Tiles"), Help: t("Help") };

type Drawer = keyof typeof DRAWERS;

/** From this width on there is room for a drawer beside the map. */
const WIDE_SCREEN = "(min-width: 1260px)";
/** In pixels. */
const SMALL_MAP = 240;

export function Board(props: BoardProps) {
  const { options, seat, showMessage, marks } = props;
  const game = gameOf(props.view);
  const turn = useTurn(props, game);
  const notices = useNotices(game, marks !== undefined, props.isPast);
  const highlight = useHighlight(game, notices.current);
  const mapWindow = useRef<HTMLDivElement>(null);
  const box = useElementSize(mapWindow);
  const [tint, setTint] = usePreference("field tint");
  const tinted = tint === "on";
  const [drawer, setDrawer] = useTabState<Drawer | "shut">(
    "drawer",
    matchMedia(WIDE_SCREEN).matches && !marks ? "Scores" : "shut",
  );

  const farmers = options.farmers !== false;
  const tilesShown = options.tiles_shown !== false;
  const drawers: Drawer[] = tilesShown ? ["Scores", "Tiles", "Help"] : ["Scores", "Help"];
  const toggle = (name: Drawer) => setDrawer(name === drawer ? "shut" : name);

  const showsTiles = drawer === "Tiles";
  const { shown } = highlight;
  const field = shown?.places.filter((place) => segmentAt(place).type === "field") ?? [];
  const map = useMapDetails(
    game,
    options,
    showsTiles || field.length > 0 || (turn.step === "place" && turn.tile !== null),
  );
  const farmedCities =
    map.isCurrent && map.details ? finishedCitiesAt(game, map.details, field) : [];
  const crossesCells = showsTiles && map.isCurrent && !game.over;
  const unfillable =
    (crossesCells && map.details?.empty_cells.filter(({ fillable }) => !fillable)) || [];

  // The button that ends a step disappears with it, so the keyboard's focus moves to the map.
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      root.current?.querySelector<HTMLElement>(".land-map")?.focus({ preventScroll: true });
  });

  // On a small screen the drawer leaves too little of the map to see what a row points to.
  useLayoutEffect(() => {
    if (highlight.pinned && box && Math.min(box.width, box.height) < SMALL_MAP) setDrawer("shut");
  }, [highlight.pinned]);

  function toggleTint(): void {
    const farmed = game.features.some(({ type }) => type === "field");
    if (!tinted && !farmed)
      showMessage(t("Nobody holds a field yet. Those that are held will be tinted."));
    setTint(tinted ? "off" : "on");
  }

  useKeys(
    {
      // In a replay, Space starts and stops the autoplay.
      ...(seat !== null && !props.isPast && !props.results && turnKeys(turn)),
      Escape() {
        turn.cancel();
        highlight.pin(null);
        notices.dismiss();
      },
      ...(farmers && { f: toggleTint }),
      s: () => toggle("Scores"),
      t: () =>
        tilesShown ? toggle("Tiles") : showMessage(t("This table hides the tiles that remain.")),
      "?": () => toggle("Help"),
    },
    (run) => run(),
  );

  const board = (
    <div
      ref={root}
      class="land-board"
      data-reviewed={marks && ""}
      onMouseDownCapture={preventButtonFocus}
    >
      <ActionBar game={game} turn={turn} seat={props.isPast ? null : seat} />
      <div ref={mapWindow} class="land-window" />
      {box && (
        <GameMap
          {...{ game, box, seat, turn, highlight, tinted, unfillable, farmedCities }}
          marks={marks ?? []}
        />
      )}
      {options.tiny_city === 2 && (
        <p class="land-edition">{t("1st and 2nd edition: a two-tile city pays 2")}</p>
      )}
      <LiveRegion
        {...{ game, turn, highlight }}
        details={map.isCurrent ? map.details : undefined}
      />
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
          {drawer === "Scores" && <Scores game={game} highlight={highlight} />}
          {showsTiles && map.failure && <p class="failure">{map.failure}</p>}
          {showsTiles && map.details && <RemainingTiles remaining={map.details.remaining} />}
          {drawer === "Help" && <Help tinyCity={options.tiny_city} />}
        </section>
      )}
    </div>
  );
  // The caption is fixed to the screen, which it could not be inside the board's CSS container.
  return (
    <>
      {board}
      <Caption shown={shown} skip={game.over && notices.waiting > 0 ? notices : null} />
    </>
  );
}

function turnKeys(turn: Turn): Record<string, () => void> {
  return {
    " ": turn.confirm,
    ...(turn.step === "figure" && { x: turn.skip }),
    r: turn.cycle,
    n: () => turn.chooseNext(1),
    p: () => turn.chooseNext(-1),
    ...(turn.mayRecall && { a: turn.recall }),
    ...Object.fromEntries([..."123456789"].map((key) => [key, () => turn.chooseSpot(Number(key))])),
  };
}
