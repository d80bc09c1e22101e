import "./lists.css";
import { type Analysis, formatLoss, roleOf } from "./analysis";
import { t } from "./locales";
import { MarkBadge, markRoleName } from "./MarkBadge";
import { ActionName } from "./names";
import { formatResultLoss, resultColumn, resultLossOf } from "./results";
import type { Scene } from "./useReview";

/** The limit applies only if the actions have no notes. Those with notes are all listed. */
const MAX_ROWS = 6;

interface CandidatesProps {
  analysis: Analysis;
  scene: Scene;
  /** The action that is shown on the board besides the played one and the best one. */
  picked: string | null;
  toggle(action: string): void;
}

/** What the seat could have done, and what the reviewer notes of each. */
export function Candidates({ analysis, scene, picked, toggle }: CandidatesProps) {
  const { candidates, played } = scene;
  const top = candidates[0]?.value ?? 0;
  const columns = (analysis.game.commentary.columns ?? []).filter(({ note }) =>
    candidates.some(({ notes }) => notes?.[note] !== undefined),
  );
  const result = scene.result_loss === null ? [] : [resultColumn(analysis.review)];
  // Where only the place counts, the loss in points would only crowd the table.
  const showsLoss = analysis.review.measure !== "place" || result.length === 0;
  const headings = [...columns, ...result];
  const rows = candidates.filter(
    ({ action }, rank) => columns.length > 0 || rank < MAX_ROWS || action === played,
  );
  return (
    <div key={scene.move} class="review-candidates">
      <table aria-label={t("Choices")}>
        <thead>
          <tr>
            <th scope="col">{t("Choice")}</th>
            {headings.map(({ title, meaning }) => (
              <th key={title} scope="col" title={meaning}>
                {title}
              </th>
            ))}
            {showsLoss && (
              <th scope="col" title={t("What it costs against the best")}>
                {t("Loss")}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ action, value, notes }) => {
            const role = roleOf(scene, action);
            const resultLoss = resultLossOf(analysis.review, scene, action);
            const tagged = role !== "other" || action === picked;
            return (
              <tr
                key={action}
                data-action={action}
                data-played={action === played || undefined}
                data-tagged={tagged || undefined}
              >
                <th scope="row">
                  <button
                    type="button"
                    aria-pressed={action === picked}
                    onClick={() => toggle(action)}
                  >
                    {tagged && <MarkBadge of={role} />}
                    {role !== "other" && <span class="unseen">{markRoleName(role)}: </span>}
                    <ActionName {...{ analysis, scene, action }} />
                  </button>
                </th>
                {columns.map(({ note, write }) => (
                  <td key={note}>{notes?.[note] !== undefined && write(notes[note])}</td>
                ))}
                {resultLoss !== null && <td>{formatResultLoss(analysis.review, resultLoss)}</td>}
                {showsLoss && (
                  <td>
                    {formatLoss(
                      analysis,
                      action === played ? scene.loss : Math.max(top - value, 0),
                    )}
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      {columns.length > 0 && (
        <p class="hint">
          {headings
            .map(({ title, meaning }) => t("{title}: {meaning}.", { title, meaning }))
            .join(" ")}
        </p>
      )}
    </div>
  );
}
