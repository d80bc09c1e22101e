import type { Rules, Schemas } from "../../api/types";
import type { View } from "../../api/view";
import type { GameModule } from "../../app/game";
import { formatNumber, formatSigned } from "../../i18n/format";
import { Failure } from "../../ui/Failure";
import { Switch } from "../../ui/Switch";
import { formatResult } from "../reviews/results";
import { ActionLabel, lineText } from "./ActionLabel";
import { t } from "./locales";
import { seatName } from "./StudyTable";
import type { Answer, Search } from "./useAnalysis";

const MOVES_SHOWN = 8;

type Line = Schemas["AnalysisLine"];

function valueText({ unit }: Answer, { value, notes }: Line): string {
  const [mates, isMated] = [notes["mate in"], notes["mated in"]];
  if (mates || isMated) return mates ? `#${mates}` : `#−${isMated}`;
  return formatSigned(value, unit === "pawns" ? 2 : 1);
}

interface VerdictProps {
  game: GameModule;
  rules: Rules;
  board: Answer;
  view: View;
  search: Search;
}

/** Who is to move and how they stand, in one line beside the steps. */
export function Verdict({ game, rules, board, view, search: { answer } }: VerdictProps) {
  const best = answer?.lines[0];
  const role = seatName(game, rules, board.seat ?? 0);
  return (
    <p class="analysis-verdict">
      <strong>
        {board.ending
          ? t("Over {how}", { how: game.describeEnding(board.ending, view) })
          : t("{role} to move", { role })}
      </strong>
      {answer && best && (
        <span class="hint">
          {answer.measure === "place"
            ? t("Expected place: {place}", { place: formatResult(answer, best.result) })
            : `${valueText(answer, best)} · ${formatResult(answer, best.result)}`}
        </span>
      )}
    </p>
  );
}

interface LinesProps {
  game: GameModule;
  view: View;
  search: Search;
  isOn: boolean;
  setOn(on: boolean): void;
  act(action: string): void;
}

/** The engine's best actions. Choosing one plays it. */
export function Lines({ game, view, search, isOn, setOn, act }: LinesProps) {
  const { answer, isSearching, failure, deepen } = search;
  const searches = answer?.measure === "win_chance";
  return (
    <section class="study-card analysis-lines" aria-label={t("Best lines")} aria-busy={isSearching}>
      <div class="card-head">
        <Switch label={t("Engine")} on={isOn} set={setOn} />
        <span class="hint">
          {answer?.depth ? t("Depth {depth}", { depth: formatNumber(answer.depth) }) : null}
          {isSearching && " …"}
        </span>
        {searches && (
          <button
            type="button"
            class="button"
            aria-disabled={!deepen}
            onClick={deepen ?? undefined}
          >
            {t("Deeper")}
          </button>
        )}
      </div>
      <Failure>{failure}</Failure>
      {answer && answer.lines.length > 0 && <LineTable {...{ game, view, answer, act }} />}
    </section>
  );
}

function LineTable({
  game,
  view,
  answer,
  act,
}: Pick<LinesProps, "game" | "view" | "act"> & { answer: Answer }) {
  const byPlace = answer.measure === "place";
  const Piece = game.analysis?.Piece;
  const columns = (
    byPlace ? [...(game.commentary.columns ?? []), ...(game.analysis?.columns ?? [])] : []
  ).filter(({ note }) => answer.lines.some(({ notes }) => note in notes));
  return (
    <div class="review-candidates">
      <table>
        <thead>
          <tr>
            <th scope="col">{t("Choice")}</th>
            {columns.map(({ title, meaning }) => (
              <th key={title} scope="col" title={meaning}>
                {title}
              </th>
            ))}
            {!byPlace && <th scope="col">{t("Lead")}</th>}
            <th scope="col">{byPlace ? t("Place") : t("Chance")}</th>
          </tr>
        </thead>
        <tbody>
          {answer.lines.map((line) => (
            <tr key={line.action} data-action={line.action}>
              <th scope="row">
                <button type="button" onClick={() => act(line.action)}>
                  {game.analysis?.marksBest ? (
                    <span translate={false}>
                      {lineText(
                        game,
                        [line, ...line.continuation]
                          .slice(0, MOVES_SHOWN)
                          .map(({ label }) => label),
                      )}
                    </span>
                  ) : (
                    <>
                      <ActionLabel {...{ game, view }} action={line.action} />
                      <span class="hint analysis-more">
                        {lineText(
                          game,
                          line.continuation.map(({ label }) => label),
                        )}
                        {Piece && line.useful.map((name) => <Piece key={name} name={name} />)}
                      </span>
                    </>
                  )}
                </button>
              </th>
              {columns.map(({ note, write }) => (
                <td key={note}>{line.notes[note] !== undefined && write(line.notes[note])}</td>
              ))}
              {!byPlace && <td>{valueText(answer, line)}</td>}
              <td>{formatResult(answer, line.result)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
