import { useTitle } from "../../app/router";
import { useGame } from "../../app/useGame";
import { MessagePage } from "../../ui/MessagePage";
import { t } from "./locales";

/** The pictures of a game's tiles. */
export function TilesPage({ name }: { name: string }) {
  const game = useGame(name);
  useTitle(t("Tiles"));
  if (game === null) return null;
  if (game !== "failed" && game.TilesPage) return <game.TilesPage />;
  return (
    <MessagePage title={t("No such sheet")}>
      {t("Check the address, or reload the page to try again.")}
    </MessagePage>
  );
}
