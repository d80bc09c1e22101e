import "./hand-value.css";
import { formatNumber } from "../../../i18n/format";
import { t } from "../locales";
import type { Value } from "../model/results";
import { fuName, hanAndFu, limitName, yakuValueName } from "../text/value";
import { yakuMeaning, yakuName } from "../text/yaku";

export function HandValue({ value }: { value: Value }) {
  return (
    <p class="mj-value">
      <strong>
        {value.limit && <em>{limitName(value)}</em>} {formatNumber(value.points)}
      </strong>
      <span class="hint">{hanAndFu(value) || t("points")}</span>
    </p>
  );
}

/** The yaku, and the fu item by item. */
export function ValueItems({ value }: { value: Value }) {
  const sum = value.fuItems.reduce((total, { fu }) => total + fu, 0);
  const row = (cause: string, count: number, key: number) => (
    <li key={key}>
      <span>{cause}</span> <span>{t("{count} fu", { count })}</span>
    </li>
  );
  return (
    <div class="mj-items">
      <ul aria-label={t("Yaku")} class="mj-yaku">
        {value.yaku.map((yaku) => (
          <li key={yaku.name}>
            <span>
              <b>{yakuName(yaku.name)}</b> <span class="hint">{yakuMeaning(yaku.name)}</span>
            </span>
            <span>{yakuValueName(yaku)}</span>
          </li>
        ))}
      </ul>
      {value.fuItems.length > 0 && (
        <ul aria-label={t("Fu")} class="mj-fu">
          {value.fuItems.map(({ name, fu }, index) => row(fuName(name), fu, index))}
          {sum < value.fu && row(t("{sum}, rounded up", { sum }), value.fu, -1)}
        </ul>
      )}
    </div>
  );
}
