import type { GameModule } from "../../app/game";
import { t } from "./locales";
import type { Answer } from "./useAnalysis";

/** The pieces that may be drawn next, to choose from. */
export function Draws({
  game,
  board,
  act,
}: {
  game: GameModule;
  board: Answer;
  act(action: string): void;
}) {
  const Piece = game.analysis?.Piece;
  function drawAtRandom(): void {
    const pile = board.draws.flatMap(({ action, copies }) => Array<string>(copies).fill(action));
    act(pile[Math.floor(Math.random() * pile.length)] ?? "");
  }
  return (
    <section class="study-card" aria-label={t("The next tile")}>
      <div class="card-head">
        <h2>{t("The next tile")}</h2>
        <button type="button" class="button" onClick={drawAtRandom}>
          {t("At random")}
        </button>
      </div>
      <div class="analysis-draws">
        {board.draws.map(({ action, name, copies }) => (
          <button key={action} type="button" data-action={action} onClick={() => act(action)}>
            {Piece ? <Piece name={name} /> : name}
            <span class="hint">×{copies}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
