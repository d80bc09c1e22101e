import type { View } from "../../../../api/view";
import { speech } from "../../speech";
import { t } from "../locales";

interface TextPlayProps {
  view: View;
  actions: readonly string[];
  act(action: string): void;
  explainCannotAct(): void;
}

/** A lesson in text: a field for the move, and a description of the position. */
export function TextPlay({ view, actions, act, explainCannotAct }: TextPlayProps) {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const typed = `${new FormData(form).get("move")}`.normalize("NFKC").trim();
    if (actions.length === 0) explainCannotAct();
    if (actions.length === 0 || typed === "") return;
    form.reset();
    act(speech.parse(typed, view, actions));
  }

  const passages = speech.describe(view, { seat: 0, names: [], options: {} });
  return (
    <details class="card trid-words">
      <summary>{t("Play in words")}</summary>
      <form onSubmit={submit}>
        <label class="field">
          {t("Your move")}
          <input
            name="move"
            aria-describedby="trid-typing"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            enterkeyhint="send"
          />
        </label>
        <button type="submit" class="button">
          {t("Move [a button]")}
        </button>
      </form>
      <p id="trid-typing" class="hint">
        {speech.howToType}
      </p>
      {passages
        .filter(({ lines }) => lines.length > 0)
        .map(({ heading, lines }) => (
          <div key={heading}>
            <h2>{heading}</h2>
            <ul>
              {lines.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </div>
        ))}
    </details>
  );
}
