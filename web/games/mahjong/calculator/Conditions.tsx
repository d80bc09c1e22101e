import { capitalize } from "../../../i18n/format";
import type { QueryChanges } from "../../../ui/useQuery";
import { t } from "../locales";
import { windName } from "../text/names";
import { yakuMeaning, yakuName } from "../text/yaku";

const ofYaku = (yaku: string) => [capitalize(yakuName(yaku)), yakuMeaning(yaku)] as const;

/** The name and the meaning of each of the tool's flags. */
const FLAGS: Readonly<Record<string, readonly [string, string]>> = {
  tsumo: [t("Tsumo"), t("self-drawn")],
  riichi: ofYaku("riichi"),
  double_riichi: ofYaku("double riichi"),
  ippatsu: ofYaku("ippatsu"),
  haitei: ofYaku("haitei"),
  houtei: ofYaku("houtei"),
  rinshan: ofYaku("rinshan"),
  chankan: ofYaku("chankan"),
  tenhou: ofYaku("tenhou"),
  chiihou: ofYaku("chiihou"),
  renhou: ofYaku("renhou"),
  three_players: [t("Three players"), t("sanma")],
};

export function conditionsIn(query: URLSearchParams) {
  const three_players = query.has("three_players");
  return {
    ...Object.fromEntries(Object.keys(FLAGS).map((name) => [name, query.has(name)])),
    three_players,
    seat: query.get("seat") ?? "E",
    round: query.get("round") ?? "E",
    honba: Number(query.get("honba")),
    kita: three_players ? Number(query.get("kita")) : 0,
  };
}

/** The fields for everything about a win except its tiles. */
export function Conditions({
  query,
  change,
}: {
  query: URLSearchParams;
  change(changes: QueryChanges): void;
}) {
  const conditions = conditionsIn(query);
  const wind = (name: "seat" | "round", label: string) => (
    <label class="field">
      {label}
      <select
        value={conditions[name]}
        onChange={(event) => change({ [name]: event.currentTarget.value })}
      >
        {[..."ESWN"].map((letter) => (
          <option key={letter} value={letter}>
            {name === "seat" && letter === "E" ? t("East (dealer)") : windName(letter)}
          </option>
        ))}
      </select>
    </label>
  );
  const count = (name: string, label: string) => (
    <label class="field">
      {label}
      <input
        type="number"
        min={0}
        placeholder="0"
        value={query.get(name) ?? ""}
        onInput={(event) => change({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <>
      <div class="mj-pair">
        {wind("seat", t("Seat wind"))}
        {wind("round", t("Round wind"))}
        {count("honba", t("Honba"))}
        {conditions.three_players && count("kita", t("Norths set aside"))}
      </div>
      <div class="table-flags mj-flags">
        {Object.entries(FLAGS).map(([name, [title, meaning]]) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={query.has(name)}
              onChange={() => change({ [name]: query.has(name) ? null : "true" })}
            />
            <span>
              {title} <span class="hint">{meaning}</span>
            </span>
          </label>
        ))}
      </div>
    </>
  );
}
