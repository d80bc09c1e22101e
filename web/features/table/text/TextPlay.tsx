import "./text.css";
import { useRef, useState } from "preact/hooks";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import type { Replay } from "../replay/replay";
import { BoardCommands } from "./BoardCommands";
import { Description } from "./Description";
import type { Line } from "./liveRegion";
import { clocksOf, lookUp, usePassages } from "./passages";

interface TextPlayProps {
  table: LiveTable;
  replay: Replay;
  /** The same legal actions that the board gets. */
  actions: readonly string[];
  act(action: string): void;
  explainCannotAct(): void;
}

/** The table as text: a field for actions and questions, and a description of the view. */
export function TextPlay({ table, replay, actions, act, explainCannotAct }: TextPlayProps) {
  const { game } = table;
  const { view } = replay;
  const [typed, setTyped] = useState("");
  const [answer, setAnswer] = useState<Line | null>(null);
  const page = useRef<HTMLElement>(null);
  const { passages, isLoading } = usePassages(table, view, replay.seat);
  const legal = actions.map((action) => ({
    action,
    words: game.commentary.describe(action, view),
  }));

  function reply(question: string): string {
    const possible = { heading: t("Possible moves"), lines: legal.map(({ words }) => words) };
    const all = [...passages, clocksOf(table), possible];
    if (question !== "") return lookUp(question, all);
    const topics = all.map(({ heading }) => heading).join("; ");
    return t("After a question mark, type any word, or one of these: {topics}.", { topics });
  }

  function submit(event: Event): void {
    event.preventDefault();
    const text = typed.normalize("NFKC").trim();
    if (text === "") return;
    const asks = text.startsWith("?");
    setAnswer(asks ? { text: reply(text.slice(1).trim()) } : null);
    // A move that is typed out of turn stays in the field, for when the turn has come.
    if (asks || actions.length > 0) setTyped("");
    if (asks) page.current?.scrollTo({ top: 0 });
    else if (actions.length === 0) explainCannotAct();
    else act(game.speech.parse(text, view, actions));
  }

  return (
    <div class="text-play">
      <form class="chat-form" onSubmit={submit}>
        <input
          aria-label={t("Your move, or a question")}
          aria-describedby="how-to-type"
          placeholder={t("A move, or ?")}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="send"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {t("Enter [sends a typed move]")}
        </button>
      </form>
      <section
        ref={page}
        class="text-table"
        aria-busy={isLoading}
        aria-label={t("The table in words")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
        tabIndex={0}
      >
        {/* A new paragraph each time, so that the same answer is read out again. */}
        <div class="text-answer" aria-live="polite">
          {answer && <p key={answer}>{answer.text}</p>}
        </div>
        <p id="how-to-type" class="hint">
          {game.speech.howToType} {t("To ask about the table, begin with a question mark.")}
        </p>
        <Description passages={passages} />
        {legal.length > 0 && (
          <div class="text-passage">
            <h3>{t("Possible moves")}</h3>
            <ul>
              {legal.map(({ action, words }) => (
                <li key={action}>
                  {/* For touch and for a screen reader's cursor. Keyboard users type instead. */}
                  <button type="button" tabIndex={-1} onClick={() => act(action)}>
                    {words} {words !== action && <kbd translate={false}>{action}</kbd>}
                  </button>
                </li>
              ))}
            </ul>
          </div>
        )}
        <BoardCommands table={table} />
      </section>
    </div>
  );
}
