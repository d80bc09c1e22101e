import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Rules } from "../../api/types";
import type { View } from "../../api/view";
import type { GameModule } from "../../app/game";
import { DialogButton } from "../../ui/Dialog";
import { Choice, Form, fieldText } from "../../ui/Form";
import { OptionFields, optionsFrom } from "../home/OptionFields";
import { t } from "./locales";
import { START } from "./tree";
import type { Content } from "./useAnalysis";
import type { DraftEditor } from "./useDraft";

/** An empty study, once the server has accepted its start. Each has a shuffle of its own. */
export async function newContent(
  rules: Rules,
  start: Partial<Pick<Content, "position" | "options" | "seats">>,
): Promise<Content> {
  const body = { game: rules.name, position: "", seed: `${Math.random()}`, ...start };
  const { rules_version, seats, options } = await api("POST", "/analysis", {
    body: { ...body, think_ms: 0 },
  });
  return {
    ...body,
    rules_version,
    seats,
    options,
    contributions: [],
    actions: [],
    title: "",
    comment: "",
    nodes: [],
  };
}

interface NewPositionProps {
  rules: Rules;
  game: GameModule;
  view: View;
  editor: DraftEditor;
}

/** Replaces what is on the board: by a new start, a position that is typed or set up, or a pasted game. */
export function NewPosition(props: NewPositionProps) {
  const { rules, editor } = props;
  const begin = (content: Content, close: () => void) => {
    editor.change({ ...content, title: editor.draft.content.title }, START);
    close();
  };
  async function read(form: FormData): Promise<Content> {
    const content = await api("POST", "/studies/draft", {
      body: { text: fieldText(form, "text") },
    });
    if (content.game !== rules.name)
      throw new Error(t("That is not a game of {title}.", { title: rules.title }));
    return content;
  }
  return (
    <DialogButton label={t("New position")}>
      {(close) => (
        <>
          {editor.draft.content.nodes.length > 0 && (
            <p class="hint">{t("This replaces the moves that are on the board.")}</p>
          )}
          <StartForm {...props} done={(content) => begin(content, close)} />
          <Form
            quiet
            button={t("Analyse the game")}
            submit={async (form) => begin(await read(form), close)}
          >
            <label class="field">
              {t("Or paste a game")}
              <textarea name="text" rows={2} required spellcheck={false} />
            </label>
          </Form>
        </>
      )}
    </DialogButton>
  );
}

function StartForm({
  rules,
  game,
  view,
  editor,
  done,
}: NewPositionProps & { done(content: Content): void }) {
  const Editor = game.analysis?.PositionEditor;
  const [position, setPosition] = useState("");
  const [isEditing, setEditing] = useState(false);
  const [seats, setSeats] = useState(Editor ? editor.draft.content.seats : rules.usual_seats);
  // The editor begins with the position on the board, which needs the board's rules.
  const [options, setOptions] = useState(Editor ? editor.draft.content.options : {});
  const counts = Array.from(
    { length: rules.max_seats - rules.min_seats + 1 },
    (_, more) => `${rules.min_seats + more}`,
  );
  const start = (form: FormData) =>
    newContent(rules, { position: position.trim(), seats, options: optionsFrom(rules, form) });
  return (
    <Form button={t("Analyse")} submit={async (form) => done(await start(form))}>
      {Editor && (
        <>
          {isEditing ? (
            <Editor {...{ view, options, seats }} onChange={setPosition} />
          ) : (
            <button type="button" class="button" onClick={() => setEditing(true)}>
              {t("Set up the pieces")}
            </button>
          )}
          <label class="field">
            {t("Position")}
            <textarea
              rows={2}
              spellcheck={false}
              autocapitalize="off"
              placeholder={t("Paste a position string. Without one, this is the start.")}
              value={position}
              onInput={(event) => setPosition(event.currentTarget.value)}
            />
          </label>
        </>
      )}
      {counts.length > 1 && (
        <Choice
          legend={t("Players")}
          name="seats"
          choices={counts.map((count) => [count, count])}
          initial={`${seats}`}
          onChange={(count) => setSeats(Number(count))}
        />
      )}
      <OptionFields {...{ rules, seats }} initial={options} onChange={setOptions} />
    </Form>
  );
}
