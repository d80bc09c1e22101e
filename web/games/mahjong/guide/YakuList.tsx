import { capitalize } from "../../../i18n/format";
import { hanName, LIMITS } from "../text/value";
import { yakuMeaning, yakuName } from "../text/yaku";
import { ExampleHand } from "./Diagram";
import { type ListedYaku, YAKU, YAKUMAN } from "./examples";
import { t } from "./locales";

/** Where a yaku's short meaning does not say all that it needs. */
const CONDITIONS: Readonly<Record<string, string>> = {
  riichi: t("Declared in tenpai, for a stake of 1,000."),
  ippatsu: t("A win within one turn of your riichi, with no call in between."),
  "menzen tsumo": t("You draw the winning tile yourself."),
  rinshan: t("A win on the replacement tile after your kan."),
  chankan: t("Ron on the tile that somebody adds to a pon."),
  tanyao: t("Only tiles from 2 to 8: no ones, nines or honours."),
  chun: t("A triplet of dragons, of your seat's wind or of the round's wind. Each counts."),
  pinfu: t("Four runs, a pair that is no yakuhai, and a wait on either end of a run."),
  chiitoitsu: t("Seven different pairs, in place of four sets and a pair."),
  toitoi: t("Four triplets or kans."),
  ittsu: t("123, 456 and 789 in one suit."),
  chanta: t("A one, a nine or an honour in each set and in the pair."),
  shousangen: t("Two triplets of dragons, and a pair of the third."),
  honitsu: t("Only one suit, and honours."),
  junchan: t("A one or a nine in each set and in the pair."),
  chinitsu: t("Only one suit."),
  "kokushi musou": t("Every one, nine and honour, and one of them twice."),
  daisangen: t("Triplets of all three dragons."),
  shousuushii: t("Three triplets of winds, and a pair of the fourth."),
  daisuushii: t("Triplets of all four winds."),
  ryuuiisou: t("Only 2, 3, 4, 6 and 8 of bamboo, and green dragons."),
  "chuuren poutou": t("1112345678999 in one suit, and one more of that suit."),
  tenhou: t("The dealer's first fourteen tiles are complete."),
  chiihou: t("Another player wins on their first draw, before any call."),
};

const COMMONEST = ["riichi", "menzen tsumo", "tanyao", "chun", "pinfu", "honitsu"];

export function CommonYaku() {
  return <List yaku={YAKU.filter(({ name }) => COMMONEST.includes(name))} />;
}

/** All yaku in collapsed groups, one for each value in han. */
export function AllYaku() {
  return [...new Set(YAKU.map(({ han }) => han))].map((han) => {
    const group = YAKU.filter((yaku) => yaku.han === han);
    return (
      <details key={han} class="mj-worth-group">
        <summary>
          <b>{han === YAKUMAN ? LIMITS.yakuman : hanName(han)}</b>{" "}
          <span class="hint">{group.map(titleOf).join(" · ")}</span>
        </summary>
        <List yaku={group} />
      </details>
    );
  });
}

function titleOf({ name }: ListedYaku): string {
  // The red dragons stand for all the value honours.
  return name === "chun" ? t("Yakuhai") : capitalize(yakuName(name));
}

function termsOf({ han, open }: ListedYaku): string {
  const worth = han === YAKUMAN ? (LIMITS.yakuman ?? "") : hanName(han);
  if (open === han) return worth;
  return open === 0
    ? t("{worth}, closed only", { worth })
    : t("{worth}, or {open} if open", { worth, open });
}

function List({ yaku }: { yaku: readonly ListedYaku[] }) {
  return (
    <ul class="mj-yaku-list">
      {yaku.map((one) => (
        <li key={one.name}>
          <p>
            <b>{titleOf(one)}</b> <span class="hint">{termsOf(one)}</span>
          </p>
          <p>
            {CONDITIONS[one.name] ??
              t("{meaning}.", { meaning: capitalize(yakuMeaning(one.name)) })}
          </p>
          {one.example && <ExampleHand example={one.example} />}
        </li>
      ))}
    </ul>
  );
}
