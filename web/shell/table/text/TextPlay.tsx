import "./text.css";
import { useState } from "preact/hooks";
import { t } from "../../phrases";
import type { Replay } from "../replay/replay";
import type { Sitting } from "../sitting";
import { clocksOf, lookUp, passagesOf } from "./passages";

interface TextPlayProps {
  sitting: Sitting;
  replay: Replay;
  /** As the board has them. */
  actions: readonly string[];
  act(action: string): void;
  explainIdle(): void;
}

/** The whole table without its picture: a field for actions and questions, and a description. */
export function TextPlay({ sitting, replay, actions, act, explainIdle }: TextPlayProps) {
  const { game, say } = sitting;
  const { view } = replay;
  const [typed, setTyped] = useState("");
  const [answer, setAnswer] = useState<{ text: string } | null>(null);
  const passages = passagesOf(sitting, view, replay.seat);
  const legal = actions.map((action) => ({
    action,
    words: game.commentary.describe(action, view),
  }));

  function reply(question: string): string {
    const possible = { heading: t("Possible moves"), lines: legal.map(({ words }) => words) };
    const all = [...passages, clocksOf(sitting), possible];
    if (question !== "") return lookUp(question, all);
    const topics = all.map(({ heading }) => heading).join(", ");
    return t("After a question mark, type any word, or one of these: {topics}.", { topics });
  }

  function submit(event: Event): void {
    event.preventDefault();
    const text = typed.normalize("NFKC").trim();
    if (text === "") return;
    const asks = text.startsWith("?");
    say(null);
    setAnswer(asks ? { text: reply(text.slice(1).trim()) } : null);
    if (!asks && actions.length === 0) {
      explainIdle();
      return;
    }
    setTyped("");
    if (!asks) act(game.speech.read(text, view, actions));
  }

  return (
    <div class="text-play">
      <form class="chat-form" onSubmit={submit}>
        <input
          aria-label={t("Your move, or a question")}
          aria-describedby="how-to-type"
          placeholder={t("Your move, or a question")}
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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section class="text-table" aria-label={t("The table in words")} tabIndex={0}>
        {/* A new paragraph each time, so that the same answer is read out again. */}
        <div class="text-answer" aria-live="polite">
          {answer && <p key={answer}>{answer.text}</p>}
        </div>
        <p id="how-to-type" class="hint">
          {game.speech.howToType} {t("To ask about the table, begin with a question mark.")}
        </p>
        {passages.map(({ heading, lines }) => (
          <div key={heading}>
            <h3>{heading}</h3>
            <ul>
              {lines.map((line, index) => (
                <li key={index}>{line}</li>
              ))}
            </ul>
          </div>
        ))}
        {legal.length > 0 && (
          <div>
            <h3>{t("Possible moves")}</h3>
            <ul>
              {legal.map(({ action, words }) => (
                <li key={action}>
                  {words} {words !== action && <kbd translate={false}>{action}</kbd>}
                </li>
              ))}
            </ul>
          </div>
        )}
      </section>
    </div>
  );
}
