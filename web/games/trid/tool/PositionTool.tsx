import "./tool.css";
import { useMemo, useState } from "preact/hooks";
import { errorMessage } from "../../../api/client";
import type { Rules } from "../../../api/types";
import { View } from "../../../api/view";
import { Link } from "../../../app/router";
import { ensurePlayer, useSession } from "../../../app/session";
import { ClockField, clockFrom } from "../../../features/home/ClockField";
import { OpponentField, opponentFrom } from "../../../features/home/OpponentField";
import { startTable } from "../../../features/table/join";
import { callTool, type ToolAnswer } from "../../../features/tools/api";
import { optionsInQuery, ShareButton, ToolOptions, useTool } from "../../../features/tools/tool";
import { Choice, Form, NameField } from "../../../ui/Form";
import { useFlashMessage } from "../../../ui/useFlashMessage";
import { useQuery } from "../../../ui/useQuery";
import { Board } from "../board/Board";
import { t } from "../locales";
import { COLOUR_NAMES } from "../model/names";
import { seatOf } from "../model/piece";
import { readPosition } from "../model/view";
import { describeEnding, notice, toAct } from "../panels/status";

const nothing = () => {};

/** A position to paste, move in and play from. */
export function Tool({ rules }: { rules: Rules }) {
  const visit = useSession();
  const [query, change] = useQuery();
  const [chosen, choose] = useState<number | null>(null);
  const [flashMessage, showMessage] = useFlashMessage();
  const typed = query.get("position") ?? "";
  const options = optionsInQuery(query, rules);
  const question = { position: typed.trim() || "start", options };
  const { answer, current, failure } = useTool("trid_position", question);
  const view = useMemo(() => new View().after(answer?.events ?? []), [answer]);
  const { turn } = readPosition(view);
  const own = chosen ?? seatOf(turn);

  function move(play: string): void {
    callTool("trid_position", { ...question, play }).then(
      ({ position }) => {
        choose(own);
        change({ position });
      },
      (error) => showMessage(errorMessage(error)),
    );
  }

  async function start(form: FormData): Promise<void> {
    // Asked again, since the answer on the screen may be a keystroke behind.
    const { position } = await callTool("trid_position", question);
    await ensurePlayer(visit, form);
    await startTable({
      game: rules.name,
      seats: [0, 1].map((seat) => (seat === own ? "host" : opponentFrom(form, 1))),
      clock: clockFrom(form),
      ...{ position, options },
    });
  }

  return (
    <div class="tool-parts trid-tool">
      <section class="card" aria-label={t("The position")}>
        <label class="field">
          {t("Position")}
          <textarea
            rows={3}
            spellcheck={false}
            autocapitalize="off"
            placeholder={t("Paste a position string. Without one, this is the start.")}
            aria-invalid={failure !== null}
            value={typed}
            onInput={(event) => change({ position: event.currentTarget.value })}
          />
        </label>
        {failure && (
          <p class="failure" role="alert">
            {failure}
          </p>
        )}
        <div class="tool-buttons">
          <button
            type="button"
            class="button"
            disabled={!answer || typed !== ""}
            onClick={() => change({ position: answer?.position ?? null })}
          >
            {t("Edit the start")}
          </button>
          <Link href={`/analysis/${rules.name}?${query}`} class="button">
            {t("Analyse")}
          </Link>
          <ShareButton query={query} path="/tools/position" />
        </div>
        <ToolOptions {...{ rules, query, change }} />
      </section>
      <section
        class="trid-diagram"
        aria-label={t("The board")}
        data-stale={failure !== null || undefined}
      >
        <p role="status">
          {flashMessage ?? (failure ? t("No position") : answer && statusLine(answer, view))}
        </p>
        <div inert={failure !== null}>
          {answer && (
            <Board
              {...{ view, options, showMessage }}
              isPast={false}
              results={null}
              standingOrders={[]}
              seat={seatOf(turn)}
              nearSeat={own}
              actions={current ? answer.moves : []}
              pending={null}
              act={move}
              command={nothing}
              explainCannotAct={nothing}
            />
          )}
        </div>
      </section>
      <section class="card">
        <h2>{t("Play from here")}</h2>
        <Form button={t("Start the table")} submit={start}>
          <NameField />
          <Choice
            key={turn}
            legend={t("Your side")}
            name="seat"
            choices={rules.roles.map((role, seat) => [`${seat}`, role])}
            initial={`${own}`}
            onChange={(seat) => choose(Number(seat))}
          />
          <OpponentField
            number={1}
            legend={t("Play against")}
            rules={rules}
            seats={2}
            usual="bot"
          />
          <ClockField />
        </Form>
      </section>
    </div>
  );
}

function statusLine({ status, moves }: ToolAnswer<"trid_position">, view: View): string {
  const { turn } = readPosition(view);
  const colour = COLOUR_NAMES[turn];
  if (status === "checkmate") return t("{colour} is checkmated", { colour });
  if (toAct(view).length === 0) return t("Drawn {how}", { how: describeEnding(status, view) });
  const legal = t("{count, plural, one {{count} legal move} other {{count} legal moves}}", {
    count: moves.length,
  });
  const parts = [t("{colour} to move", { colour }), notice(view), legal];
  return parts.filter(Boolean).join(" · ");
}
