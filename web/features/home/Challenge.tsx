import { api, type Listing, type State } from "../../api/client";
import { navigate } from "../../app/router";
import { useVisit } from "../../app/session";
import { t } from "../../i18n/locales";
import { Form } from "../../ui/Form";
import { GameRow } from "../lobby/GameRow";
import { PlayerName } from "../players/PlayerName";
import { joinTable } from "../table/join";

/** A table that keeps a seat for me. */
export function Challenge({ game, onAnswered }: { game: Listing; onAnswered(): void }) {
  const { me } = useVisit();
  async function accept(): Promise<void> {
    await joinTable(await api<State>("GET", `/games/${game.id}`));
    navigate(`/t/${game.id}`);
  }
  async function decline(): Promise<void> {
    await api("POST", `/games/${game.id}/commands`, { command: "decline" });
    onAnswered();
  }
  return (
    <li class="challenge">
      <GameRow
        game={game}
        title={
          game.made_by && game.made_by.id !== me?.id
            ? t.rich("A challenge from {names}", { names: <PlayerName player={game.made_by} /> })
            : t("A seat for you")
        }
      />
      <div class="challenge-answers">
        <Form button={t("Accept")} submit={accept} />
        <Form button={t("Decline")} submit={decline} quiet />
      </div>
    </li>
  );
}
