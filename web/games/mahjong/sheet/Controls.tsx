import "./terms.css";
import type { ComponentChild } from "preact";
import { t } from "../phrases";

const KEYS: readonly (readonly [string, string])[] = [
  ["H", t("To your hand; then ← and → choose, and Enter discards")],
  ["D", t("Discard the tile just drawn")],
  ["C P K N", t("Chi, pon, kan, kita; then 1 to 5 if there are several ways")],
  ["R W X", t("Riichi, win, pass")],
  [`${t("Space [the key]")} R`, t("Ready for the next hand")],
  ["Esc", t("Take the choice back, or close the sheet")],
  ["S I ?", t("The results, the corner numbers, the help")],
  ["← →", t("Outside your hand, step through the game")],
];

export function Pointing() {
  return (
    <p>
      {t(
        "Click a tile to discard it. On a touch screen the first tap lifts it, and a second tap discards it. With a mouse, a click on the cloth passes any call but ron.",
      )}
    </p>
  );
}

export function Keys() {
  const caps = (keys: string) => keys.split(" ").map((key) => <kbd key={key}>{key}</kbd>);
  return <Terms terms={KEYS.map(([keys, meaning]) => [caps(keys), meaning])} />;
}

export function Terms({ terms }: { terms: readonly (readonly [ComponentChild, string])[] }) {
  return (
    <dl class="mj-terms">
      {terms.map(([term, meaning]) => (
        <div key={meaning}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
