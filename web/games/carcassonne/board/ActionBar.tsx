import { capitalize } from "../../../i18n/format";
import { segmentAt } from "../model/atlas";
import { Figure, SeatMark } from "../pieces/Figure";
import type { Land } from "../model/gameState";
import { t } from "../locales";
import { Tile } from "../pieces/Tile";
import type { Turn } from "./useTurn";
import { FIGURE_NAMES, figureOn, nameOf } from "../text/words";

interface ActionBarProps {
  land: Land;
  turn: Turn;
  seat: number | null;
}

/** The tile of this turn, what to do with it, and the buttons that do it. */
export function ActionBar({ land, turn, seat }: ActionBarProps) {
  const face = turn.tile?.face ?? land.inHand?.face;
  const [headline, hint] = instructionOf(land, turn, seat);
  return (
    <div class="land-bar" data-step={turn.step}>
      <div class="land-drawn">
        {face && <Tile face={face} size={96} />}
        {land.winners.map((winner) => (
          <SeatMark key={winner} seat={winner} />
        ))}
      </div>
      <p class="land-instruction">
        <strong>{headline}</strong>
        <span class="hint land-how">{hint}</span>
        {land.current !== null && (
          <span class="hint land-left">
            {t("{count, plural, one {{count} tile left} other {{count} tiles left}}", {
              count: land.tilesLeft,
            })}
          </span>
        )}
      </p>
      <div class="land-buttons">
        {turn.forced && (
          <button type="button" class="button primary" onClick={turn.confirm}>
            {turn.forced === "draw" ? t("Draw a tile") : t("End the turn")}
          </button>
        )}
        {turn.step === "place" && <PlaceButtons turn={turn} />}
        {turn.step === "figure" && <FigureButtons turn={turn} seat={seat ?? 0} />}
      </div>
    </div>
  );
}

function instructionOf(land: Land, turn: Turn, seat: number | null): [string, string?] {
  const { step, tile, figure, spots } = turn;
  if (step === "place") {
    return [
      t("Lay your tile"),
      tile ? t("Turn it if you like, then confirm.") : t("Choose an outlined cell."),
    ];
  }
  if (step === "figure" && figure) {
    const headline = capitalize(figureOn(figure.kind, segmentAt(figure.place).type));
    return [headline, t("Confirm, or choose another spot.")];
  }
  if (step === "figure" && spots.length === 0) return [t("Recall your abbot?")];
  if (step === "figure") return [t("Place a follower?"), t("Choose a spot on the tile, or skip.")];
  if (land.current === null) return [land.over ? t("The game is over") : ""];
  if (land.current === seat) return [t("Your turn")];
  return [t("{name} is playing", { name: nameOf(land, land.current) })];
}

function PlaceButtons({ turn }: { turn: Turn }) {
  return (
    <>
      <button type="button" class="button" aria-keyshortcuts="R" onClick={turn.vary}>
        {t("Turn [the tile]")}
      </button>
      <button type="button" class={turn.tile ? "button primary" : "button"} onClick={turn.confirm}>
        {t("Confirm")}
      </button>
    </>
  );
}

function FigureButtons({ turn, seat }: { turn: Turn; seat: number }) {
  const { figure, kinds, spots } = turn;
  return (
    <>
      {kinds.length > 1 &&
        kinds.map((kind) => (
          <button
            key={kind}
            type="button"
            class="button land-kind"
            title={capitalize(FIGURE_NAMES[kind])}
            aria-label={capitalize(FIGURE_NAMES[kind])}
            aria-pressed={kind === figure?.kind}
            onClick={() => turn.chooseKind(kind)}
          >
            <Figure seat={seat} kind={kind} />
          </button>
        ))}
      {turn.mayRecall && !figure && (
        <button type="button" class="button" onClick={turn.recall}>
          {t("Recall abbot")}
        </button>
      )}
      <button type="button" class="button" onClick={turn.skip}>
        {t("Skip")}
      </button>
      {/* It stays where it was for the tile, so that a double tap does not land on Skip. */}
      {spots.length > 0 && (
        <button type="button" class={figure ? "button primary" : "button"} onClick={turn.confirm}>
          {t("Confirm")}
        </button>
      )}
    </>
  );
}
