import "./calculator.css";
import { useState } from "preact/hooks";
import type { Rules } from "../../../api/types";
import { optionsInQuery, ShareButton, ToolOptions, useTool } from "../../../features/tools/tool";
import { type QueryChanges, useQuery } from "../../../ui/useQuery";
import { t } from "../locales";
import type { Kind } from "../model/kinds";
import { useCorners } from "../tiles/useCorners";
import { Conditions, conditionsIn } from "./Conditions";
import { changesFor, MELDS, meldsIn, type Tiles, tilesIn } from "./hand";
import { Palette } from "./Palette";
import { Rack } from "./Rack";
import { Result, Summary } from "./Result";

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
  /** The tiles of a chi that is not whole yet. */
  const [begun, setBegun] = useState<Kind[]>([]);
  /** What undoes each tap, the latest last. */
  const [undos, setUndos] = useState<QueryChanges[]>([]);
  function enter(changes: QueryChanges): void {
    setUndos([
      ...undos,
      Object.fromEntries(Object.keys(changes).map((name) => [name, query.get(name)])),
    ]);
    setBegun([]);
    change(changes);
  }
  function takeBack(): void {
    const undo = undos.at(-1);
    if (begun.length > 0) setBegun(begun.slice(0, -1));
    else if (undo) {
      setUndos(undos.slice(0, -1));
      change(undo);
    } else if (tiles) change(changesFor({ ...tiles, concealed: tiles.concealed.slice(0, -1) }));
  }

  const own = tilesIn(query);
  const tiles = own ?? (toolResult.failure ? null : toolResult.answer);
  // An earlier answer must not overwrite what has been typed since.
  const edit = (changes: Partial<Tiles>) =>
    tiles && (own || toolResult.current) && enter(changesFor({ ...tiles, ...changes }));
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
        onInput={(event) => {
          setUndos([]);
          change({ [name]: event.currentTarget.value });
        }}
      />
    </label>
  );

  return (
    <div class="tool-parts mj-calculator" data-corners={corners || undefined}>
      <section class="card" aria-label={t("The hand")}>
        {field("hand", t("Hand"), "234m067p23s11z (789s) 4s")}
        <Summary toolResult={toolResult} />
        <Rack {...{ tiles, edit }} dora={toolResult.answer?.dora_kinds ?? []} />
        <Palette {...{ tiles, edit, tileSet, begun, setBegun }} />
        <div class="tool-buttons">
          <button
            type="button"
            class="button"
            disabled={begun.length + undos.length === 0 && !tiles?.concealed[0]}
            onClick={takeBack}
          >
            {t("Take back")}
          </button>
          <button
            type="button"
            class="button"
            onClick={() => enter(Object.fromEntries(cleared.map((name) => [name, null])))}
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
