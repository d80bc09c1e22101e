import "./terms.css";
import type { StandingOrder } from "../../../api/types";
import { KeyList } from "../../../ui/KeyList";
import { t } from "../locales";
import { KEYS, PointerHelp } from "./Controls";
import { Sheet } from "./Sheet";

const TERMS = [
  [t("Chi"), t("Take the discard of the player on your left for a run")],
  [t("Pon, Kan"), t("Take any discard for three, or four, of a kind")],
  [t("Riichi"), t("Stake 1,000 that your concealed hand, one tile short, wins as it is")],
  [t("Ron, Tsumo"), t("Win on a discard, or on your own draw. A win needs a yaku")],
  [
    t("Furiten"),
    t("You have discarded or let pass a tile that you wait for, so you cannot call ron"),
  ],
  [t("Folded corner"), t("A dora, tinted gold: one more han in a winning hand")],
  [t("Dotted tile"), t("Discarded straight from the draw, and tinted grey")],
  [t("Small arrow"), t("Discarding this tile leaves you tenpai: one tile short")],
] as const;

export function Help({ orders, close }: { orders: readonly StandingOrder[]; close(): void }) {
  // In a tab of its own, as the game goes on.
  const rules = (
    <a class="button" href="/rules/mahjong" target="_blank" rel="noopener">
      {t("Rules and yaku")}
    </a>
  );
  return (
    <Sheet label={t("Help")} buttons={rules} close={close}>
      <div class="mj-help">
        <h2>{t("At the table")}</h2>
        <PointerHelp />
        <Terms terms={TERMS} />
        {orders.length > 0 && <h3>{t("Standing orders")}</h3>}
        <Terms terms={orders.map(({ title, description }) => [title, description])} />
        <h3>{t("Keys")}</h3>
        <KeyList shortcuts={KEYS} />
      </div>
    </Sheet>
  );
}

function Terms({ terms }: { terms: readonly (readonly [string, string])[] }) {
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
