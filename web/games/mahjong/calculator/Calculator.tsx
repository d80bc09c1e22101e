import "./calculator.css";
import type { Rules } from "../../../api/types";
import { optionsInQuery, ShareButton, ToolOptions, useTool } from "../../../features/tools/tool";
import { useQuery } from "../../../ui/useQuery";
import { t } from "../locales";
import { useCorners } from "../tiles/useCorners";
import { Conditions, conditionsIn } from "./Conditions";
import { changesFor, MELDS, meldsIn, type Tiles, tilesIn } from "./hand";
import { Palette } from "./Palette";
import { Rack } from "./Rack";
import { Result } from "./Result";

/** The options that bear on a hand's value. */
const OPTIONS = [
  "preset",
  "red_fives",
  "open_tanyao",
  "double_yakuman",
  "round_up_mangan",
  "counted_yakuman",
  "yakuman_add_up",
  "double_wind_fu",
  "renhou",
  "fifth_copy_tenpai",
];

/** A hand to type or tap, and what it is worth. */
export function Tool({ rules }: { rules: Rules }) {
  const [query, change] = useQuery();
  const [corners] = useCorners();
  const options = optionsInQuery(query, rules);
  const conditions = conditionsIn(query);
  const toolResult = useTool("mahjong_score", {
    hand: query.get("hand"),
    dora: query.get("dora"),
    ura: query.get("ura"),
    ...Object.fromEntries(MELDS.map((type) => [type, meldsIn(query, type)])),
    ...conditions,
    options,
  });
  const own = tilesIn(query);
  const tiles = own ?? (toolResult.failure ? null : toolResult.answer);
  // An earlier answer must not overwrite what has been typed since.
  const edit = (changes: Partial<Tiles>) =>
    tiles && (own || toolResult.current) && change(changesFor({ ...tiles, ...changes }));
  // This is asked apart from the hand, which may be refused for a tile that the set lacks.
  const { three_players } = conditions;
  const tileSet = useTool("mahjong_score", { three_players, options }).answer?.tile_set;
  const cleared = [...query.keys()].filter(
    (name) => !OPTIONS.includes(name) && name !== "three_players",
  );

  const field = (name: string, label: string, example: string) => (
    <label class="field">
      {label}
      <input
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        placeholder={t("Such as {example}", { example })}
        value={query.get(name) ?? ""}
        onInput={(event) => change({ [name]: event.currentTarget.value })}
      />
    </label>
  );

  return (
    <div class="tool-parts mj-calculator" data-corners={corners || undefined}>
      <section class="card" aria-label={t("The hand")}>
        {field("hand", t("Hand"), "234m067p23s11z (789s) 4s")}
        <Rack {...{ tiles, edit }} dora={toolResult.answer?.dora_kinds ?? []} />
        <Palette {...{ tiles, edit, tileSet }} />
        <div class="tool-buttons">
          <button
            type="button"
            class="button"
            disabled={!tiles?.concealed[0]}
            onClick={() => edit({ concealed: tiles?.concealed.slice(0, -1) })}
          >
            {t("Take back")}
          </button>
          <button
            type="button"
            class="button"
            onClick={() => change(Object.fromEntries(cleared.map((name) => [name, null])))}
          >
            {t("Clear")}
          </button>
          <ShareButton query={query} path="/tools/hand" />
        </div>
      </section>
      <Result {...{ toolResult, edit }} honba={conditions.honba} />
      <section class="card" aria-label={t("Conditions")}>
        <Conditions {...{ query, change }} />
        <div class="mj-pair">
          {field("dora", t("Dora indicators"), "1s 7z")}
          {field("ura", t("Ura indicators"), "3p")}
        </div>
        <ToolOptions {...{ rules, query, change }} names={OPTIONS} />
      </section>
    </div>
  );
}
