import { t } from "../../i18n/locales";
import type { Shortcut } from "../../ui/KeyList";
import type { Sitting } from "./liveTable";

/** The keys that the shell has at a table. */
export function shortcutsAt({ state, game }: Sitting, flips: boolean): (Shortcut | false)[] {
  const finished = state.status === "finished";
  return [
    { keys: ["/"], does: t("Type a move, or a question about the table") },
    { keys: ["Shift+C"], does: t("Write in the chat") },
    { keys: ["Esc"], does: t("Close the panel, or answer no") },
    { keys: ["←", "→"], does: t("One move back or forward") },
    { keys: ["↑", "↓"], does: t("To the start or the end") },
    finished && { keys: [t("Space [the key]")], does: t("Start or stop autoplay") },
    finished &&
      game.layOpen !== undefined && { keys: ["V"], does: t("See the next player's hand") },
    flips && { keys: ["F"], does: t("Turn the board") },
    { keys: ["Z"], does: t("Hide all but the game") },
    { keys: ["?"], does: t("Help") },
  ];
}
