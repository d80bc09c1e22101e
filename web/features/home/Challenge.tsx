import { api } from "../../api/client";
import type { TableListing, TableState } from "../../api/types";
import { navigate } from "../../app/router";
import { useSession } from "../../app/session";
import { t } from "../../i18n/locales";
import { Form } from "../../ui/Form";
import { GameRow } from "../lobby/GameRow";
import { PlayerName } from "../players/PlayerName";
import { joinTable } from "../table/join";

/** A table that keeps a seat for me. */
export function Challenge({ game, onAnswered }: { game: TableListing; onAnswered(): void }) {
  const { me } = useSession();
  async function accept(): Promise<void> {
    await joinTable(await api<TableState>("GET", `/games/${game.id}`));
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
