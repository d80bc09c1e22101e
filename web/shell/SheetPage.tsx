import { useGame } from "./loading";
import { Notice } from "./Notice";
import { t } from "./phrases";
import { useTitle } from "./router";

/** The pictures of a game's tiles. */
export function SheetPage({ name }: { name: string }) {
  const game = useGame(name);
  useTitle(t("Tiles"));
  if (game === null) return null;
  if (game !== "failed" && game.Sheet) return <game.Sheet />;
  return (
    <Notice title={t("No such sheet")}>
      {t("Check the address, or reload the page to try again.")}
    </Notice>
  );
}
