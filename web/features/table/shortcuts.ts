import type { Shortcut } from "../../ui/KeyList";
import type { LiveTable } from "./liveTable";
import { t } from "./locales";

/** The keyboard shortcuts that every table has. */
export function shortcutsAt({ state, game }: LiveTable, flips: boolean): (Shortcut | false)[] {
  const finished = state.status === "finished";
  return [
    { keys: ["/"], description: t("Type a move, or a question about the table") },
    { keys: ["Shift+C"], description: t("Write in the chat") },
    { keys: ["Esc"], description: t("Close the panel, or answer no") },
    { keys: ["←", "→"], description: t("One move back or forward") },
    { keys: ["↑", "↓"], description: t("To the start or the end") },
    finished && { keys: [t("Space [the key]")], description: t("Start or stop autoplay") },
    finished &&
      game.revealHands !== undefined && {
        keys: ["V"],
        description: t("See the next player's hand"),
      },
    flips && { keys: ["F"], description: t("Turn the board") },
    { keys: ["Z"], description: t("Hide all but the game") },
    { keys: ["?"], description: t("Help") },
  ];
}
