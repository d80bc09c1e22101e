import { api } from "../../api/client";
import { navigate, useTitle } from "../../app/router";
import { ensurePlayer, useSession } from "../../app/session";
import { Form, fieldText, NameField } from "../../ui/Form";
import { CardPage } from "../../ui/MessagePage";
import { GameField, gameFrom } from "../home/GameField";
import { OptionFields, optionsFrom } from "../home/OptionFields";
import { t } from "./locales";

export function NewPadPage() {
  const session = useSession();
  const games = session.games.filter(({ score_pad }) => score_pad);
  useTitle(t("Score pad"));

  async function create(form: FormData): Promise<void> {
    await ensurePlayer(session, form);
    const [rules, seats] = gameFrom(games, form);
    const names = Array.from({ length: seats }, (_, seat) => fieldText(form, `seat ${seat}`));
    const body = {
      game: rules.name,
      names,
      options: optionsFrom(rules, form),
      rated: form.has("rated"),
    };
    navigate(`/pad/${(await api("POST", "/score-pads", { body })).id}`);
  }
  return (
    <CardPage title={t("Score pad")}>
      <p>
        {t(
          "For a game with real tiles. Enter each hand, and the pad keeps the score on every player's phone.",
        )}
      </p>
      <Form button={t("Start the pad")} submit={create}>
        <NameField />
        <GameField games={games}>
          {(rules, seats) => (
            <>
              {rules.roles.slice(0, seats).map((role, seat) => (
                <label key={role} class="field">
                  {role}
                  <input
                    name={`seat ${seat}`}
                    required
                    autocomplete="off"
                    placeholder={t("Their name")}
                  />
                </label>
              ))}
              <OptionFields key={rules.name} {...{ rules, seats }} />
            </>
          )}
        </GameField>
        <div class="table-flags">
          <label>
            <input type="checkbox" name="rated" />
            {t("Rated")}
          </label>
        </div>
      </Form>
    </CardPage>
  );
}
