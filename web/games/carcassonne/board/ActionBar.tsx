import { capitalize } from "../../../i18n/format";
import { t } from "../locales";
import { type GameState, segmentAt } from "../model/gameState";
import { Figure, SeatMark } from "../pieces/Figure";
import { Tile } from "../pieces/Tile";
import { FIGURE_NAMES, figureOn, nameOf } from "../text/words";
import type { Turn } from "./useTurn";

interface ActionBarProps {
  game: GameState;
  turn: Turn;
  seat: number | null;
}

/** The tile of this turn, what to do with it, and the buttons that do it. */
export function ActionBar({ game, turn, seat }: ActionBarProps) {
  const face = turn.tile?.face ?? game.inHand?.face;
  const [headline, hint] = instructionOf(game, turn, seat);
  return (
    <div class="land-bar" data-step={turn.step}>
      <div class="land-drawn">
        {face && <Tile face={face} size={96} />}
        {game.winners.map((winner) => (
          <SeatMark key={winner} seat={winner} />
        ))}
      </div>
      <p class="land-instruction">
        <strong>{headline}</strong>
        <span class="hint land-how">{hint}</span>
        {game.current !== null && (
          <span class="hint land-left">
            {t("{count, plural, one {{count} tile left} other {{count} tiles left}}", {
              count: game.tilesLeft,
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

function instructionOf(game: GameState, turn: Turn, seat: number | null): [string, string?] {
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
  if (game.current === null) return [game.over ? t("The game is over") : ""];
  if (game.current === seat) return [t("Your turn")];
  return [t("{name} is playing", { name: nameOf(game, game.current) })];
}

function PlaceButtons({ turn }: { turn: Turn }) {
  return (
    <>
      <button type="button" class="button" aria-keyshortcuts="R" onClick={turn.cycle}>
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
      <button type="button" class="button" aria-keyshortcuts="X" onClick={turn.skip}>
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
