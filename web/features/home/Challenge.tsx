import type { TableListing } from "../../api/types";
import { useSession } from "../../app/session";
import { Form } from "../../ui/Form";
import { GameRow } from "../lobby/GameRow";
import { PlayerName } from "../players/PlayerName";
import { fetchTable, sendCommand } from "../table/api";
import { joinAndOpen } from "../table/join";
import { t } from "./locales";

/** A table that has reserved a seat for the viewer. */
export function Challenge({ game, onAnswered }: { game: TableListing; onAnswered(): void }) {
  const { me } = useSession();
  const accept = async () => joinAndOpen(await fetchTable(game.id));
  async function decline(): Promise<void> {
    await sendCommand(game, "decline");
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
