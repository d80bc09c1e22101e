import type { Shortcut } from "../../../ui/KeyList";
import { t } from "../locales";

export const KEYS: readonly Shortcut[] = [
  { keys: ["H"], description: t("To your hand; then ← and → choose, and Enter discards") },
  { keys: ["D"], description: t("Discard the tile just drawn") },
  {
    keys: ["C", "P", "K", "N"],
    description: t("Chi, pon, kan, kita; then 1 to 5 if there are several ways"),
  },
  { keys: ["R", "W", "X"], description: t("Riichi, win, pass") },
  { keys: ["T", "N"], description: t("Tenpai or noten, when the wall has run out") },
  { keys: ["O"], description: t("At days a move, choose the calls that you would make") },
  { keys: [t("Space [the key]"), "R"], description: t("Ready for the next hand") },
  { keys: ["Esc"], description: t("Take the choice back, or close the sheet") },
  { keys: ["S", "I", "?"], description: t("The results, the corner numbers, the help") },
  { keys: ["←", "→"], description: t("Outside your hand, step through the game") },
];

export function PointerHelp() {
  return (
    <p>
      {t(
        "Click a tile to discard it. On a touch screen the first tap lifts it, and a second tap discards it. With a mouse, a click on the cloth passes any call but ron.",
      )}
    </p>
  );
}
