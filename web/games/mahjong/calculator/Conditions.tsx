import type { Changes } from "../../../shell/query";
import { windName } from "../words";

/** By the tool's fields: a name, and what it means. */
const FLAGS: Readonly<Record<string, readonly [string, string]>> = {
  tsumo: ["Tsumo", "self-drawn"],
  riichi: ["Riichi", "declared ready"],
  double_riichi: ["Double riichi", "on the first turn"],
  ippatsu: ["Ippatsu", "within a turn of riichi"],
  haitei: ["Haitei", "the last draw"],
  houtei: ["Houtei", "the last discard"],
  rinshan: ["Rinshan", "a replacement tile"],
  chankan: ["Chankan", "robbing a kan"],
  tenhou: ["Tenhou", "dealer's first draw"],
  chiihou: ["Chiihou", "another's first draw"],
  renhou: ["Renhou", "ron before a draw"],
  three_players: ["Three players", "sanma"],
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

/** All about a win but its tiles. */
export function Conditions({
  query,
  change,
}: {
  query: URLSearchParams;
  change(changes: Changes): void;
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
            {windName(letter)}
            {name === "seat" && letter === "E" && " (dealer)"}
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
        {wind("seat", "Seat wind")}
        {wind("round", "Round wind")}
        {count("honba", "Honba")}
        {conditions.three_players && count("kita", "Norths set aside")}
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
