import { capitalize } from "../../../i18n/format";
import { KeyList, type Shortcut } from "../../../ui/KeyList";
import { t } from "../locales";
import { NAMES } from "../text/words";

export const KEYS: readonly Shortcut[] = [
  { keys: ["N", "P"], description: t("The next or previous cell or spot") },
  { keys: ["1–9"], description: t("The spot with that number") },
  { keys: ["R"], description: t("Turn the tile, or change the figure") },
  { keys: [t("Space [the key]")], description: t("Confirm") },
  { keys: ["X"], description: t("Skip: place no figure") },
  { keys: ["Esc"], description: t("Take the choice back") },
  { keys: ["A"], description: t("Recall the abbot") },
  {
    keys: ["←", "→"],
    description: t("Pan, once the map has the focus; elsewhere, step through the game"),
  },
  { keys: ["+", "−", "0"], description: t("Zoom in, zoom out, fit all") },
  { keys: ["F"], description: t("Tint the fields by owner") },
  { keys: ["S", "T"], description: t("The scores, the tiles that remain") },
  { keys: ["/"], description: t("Type a move, or read the table in words") },
];

export function Help({ tinyCity }: { tinyCity: unknown }) {
  return (
    <div class="land-help">
      <p>
        {t(
          "Lay your tile so that its edges match, then put a follower on it if you like. Whoever has the most followers on a feature scores it.",
        )}
      </p>
      <dl class="land-terms">
        <dt>{capitalize(NAMES.road)}</dt>
        <dd>{t("1 a tile")}</dd>
        <dt>{capitalize(NAMES.city)}</dt>
        <dd>
          {t("2 a tile and pennant, or 1 if unfinished at the end.")}{" "}
          {tinyCity === 2 && t("A city of two tiles pays only 2, as in the first two editions.")}
        </dd>
        <dt>{capitalize(NAMES.cloister)}</dt>
        <dd>{t("1, and 1 for each tile around it")}</dd>
        <dt>{capitalize(NAMES.field)}</dt>
        <dd>{t("At the end, 3 for each finished city that it touches")}</dd>
      </dl>
      <a href="/rules/carcassonne" target="_blank" rel="noopener">
        {t("The rules, with pictures")}
      </a>
      <a href="/tiles/carcassonne" target="_blank" rel="noopener">
        {t("All the tiles on one sheet")}
      </a>
      <h3>{t("Keys")}</h3>
      <KeyList shortcuts={KEYS} />
    </div>
  );
}
