import { siteOf } from "./art/plan";
import { Figure, SeatMark } from "./Figure";
import type { Land } from "./land";
import { Tile } from "./Tile";
import type { Turn } from "./turn";
import { capital, counted, FIGURE_NAMES, namesOf } from "./words";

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
          <span class="hint land-left">{counted(land.tilesLeft, "tile")} left</span>
        )}
      </p>
      <div class="land-buttons">
        {turn.forced && (
          <button type="button" class="button primary" onClick={turn.confirm}>
            {turn.forced === "draw" ? "Draw a tile" : "End the turn"}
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
      "Lay your tile",
      tile ? "Turn it if you like, then confirm." : "Choose an outlined cell.",
    ];
  }
  if (step === "figure" && figure) {
    const terrain = siteOf(figure.place.tile.face, figure.place.position)?.segment.type;
    return [
      `${capital(FIGURE_NAMES[figure.kind])} on the ${terrain}`,
      "Confirm, or choose another spot.",
    ];
  }
  if (step === "figure" && spots.length === 0) return ["Recall your abbot?"];
  if (step === "figure") return ["Place a follower?", "Choose a spot on the tile, or skip."];
  if (land.current === null) return [land.over ? "The game is over" : ""];
  return [land.current === seat ? "Your turn" : `${namesOf(land, [land.current])} is playing`];
}

function PlaceButtons({ turn }: { turn: Turn }) {
  return (
    <>
      <button type="button" class="button" aria-keyshortcuts="R" onClick={turn.vary}>
        Turn
      </button>
      <button type="button" class={turn.tile ? "button primary" : "button"} onClick={turn.confirm}>
        Confirm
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
            title={capital(FIGURE_NAMES[kind])}
            aria-label={capital(FIGURE_NAMES[kind])}
            aria-pressed={kind === figure?.kind}
            onClick={() => turn.chooseKind(kind)}
          >
            <Figure seat={seat} kind={kind} />
          </button>
        ))}
      {turn.mayRecall && !figure && (
        <button type="button" class="button" onClick={turn.recall}>
          Recall abbot
        </button>
      )}
      <button type="button" class="button" onClick={turn.skip}>
        Skip
      </button>
      {/* It stays where it was for the tile, so that a double tap does not land on Skip. */}
      {spots.length > 0 && (
        <button type="button" class={figure ? "button primary" : "button"} onClick={turn.confirm}>
          Confirm
        </button>
      )}
    </>
  );
}
