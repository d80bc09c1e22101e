import { useFetch } from "../../api/useFetch";
import type { View } from "../../api/view";
import type { GameModule } from "../../app/game";
import { DialogButton } from "../../ui/Dialog";
import { Form, fieldText } from "../../ui/Form";
import { Description } from "../table/text/Description";
import { t } from "./locales";
import { type BoardState, namesIn } from "./StudyTable";

interface TypedMoveProps {
  game: GameModule;
  board: BoardState;
  view: View;
  /** Null while no move may be made. */
  act: ((action: string) => void) | null;
}

/** A button for the table in words, with a field in which to type a move. */
export function TypedMove({ game, board, view, act }: TypedMoveProps) {
  return (
    <DialogButton label={t("In words")} title={t("The table in words")}>
      {(close) => (
        <>
          {act && (
            <Form
              button={t("Make the move")}
              submit={async (form) => {
                act(
                  game.speech.parse(
                    fieldText(form, "move").normalize("NFKC").trim(),
                    view,
                    board.actions,
                  ),
                );
                close();
              }}
            >
              <label class="field">
                {t("Your move")}
                <input
                  name="move"
                  required
                  autocomplete="off"
                  autocapitalize="off"
                  spellcheck={false}
                  autofocus
                />
                <span class="hint">{game.speech.howToType}</span>
              </label>
            </Form>
          )}
          <Passages {...{ game, board, view }} />
        </>
      )}
    </DialogButton>
  );
}

function Passages({ game: { speech }, board, view }: Omit<TypedMoveProps, "act">) {
  const listener = { ...board, names: namesIn(view, board.seats) };
  const { data } = useFetch(async () => speech.fetchDescription?.(view, listener), view);
  return (
    <Description
      passages={(data ?? speech.describe(view, listener)).filter(({ lines }) => lines.length > 0)}
    />
  );
}
