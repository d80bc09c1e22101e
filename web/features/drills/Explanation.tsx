import type { Rules, Schemas } from "../../api/types";
import type { View } from "../../api/view";
import type { GameModule } from "../../app/game";
import { Link } from "../../app/router";
import { formatTime, joinWithCommas } from "../../i18n/format";
import { ActionLabel, lineText } from "../analysis/ActionLabel";
import { analysisOfGame } from "../analysis/paths";
import { type Mark, MarkBadge } from "../reviews/MarkBadge";
import { t } from "./locales";

type Verdict = Schemas["DrillVerdict"];

/** The viewer's action, and the best on top of it. */
export function marksFor({ action, best, correct }: Verdict): Mark[] {
  const own: Mark[] =
    action === null || action === best ? [] : [{ action, role: correct ? "played" : "mistake" }];
  return [...own, { action: best, role: "best" }];
}

interface ExplanationProps {
  game: GameModule;
  rules: Rules;
  view: View;
  seat: number | null;
  verdict: Verdict;
}

/** The answer with its reasons, and where the drill comes from. */
export function Explanation({ game, rules, view, seat, verdict }: ExplanationProps) {
  const { action, best, correct, reasons, origin, puzzle, due_at } = verdict;
  const row = (label: string, mark: Mark, why: readonly string[]) => (
    <div>
      <p class="review-choice">
        <MarkBadge of={mark.role}>{label}</MarkBadge>{" "}
        <ActionLabel {...{ game, view }} action={mark.action} />
      </p>
      {why.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
    </div>
  );
  const differs = action !== null && action !== best && action !== origin?.played;
  return (
    <section class="study-card drill-answer" aria-label={t("The answer")}>
      {row(t("Best"), { action: best, role: "best" }, differs || origin ? [] : reasons)}
      {differs && row(t("Yours"), { action, role: correct ? "played" : "mistake" }, reasons)}
      {origin && row(t("In the game"), { action: origin.played, role: "mistake" }, origin.reasons)}
      {puzzle && puzzle.line.length > 1 && (
        <p>
          {t.rich("The solution: {line}", {
            line: <span translate={false}>{lineText(game, puzzle.line)}</span>,
          })}
        </p>
      )}
      {puzzle && (
        <p class="hint">
          {joinWithCommas(puzzle.themes)} ·{" "}
          {t("Difficulty {rating}", { rating: `${puzzle.difficulty}` })}
        </p>
      )}
      {due_at !== null && (
        <p class="hint">{t("It comes back at {time}.", { time: formatTime(due_at) })}</p>
      )}
      {origin && (
        <div class="button-row">
          <Link href={`/t/${origin.id}/review#${origin.move}`} class="button">
            {t("See the game")}
          </Link>
          <Link
            href={analysisOfGame({ id: origin.id, game: rules.name }, origin.move - 1, seat)}
            class="button"
          >
            {t("Analyse")}
          </Link>
        </div>
      )}
    </section>
  );
}
