import "./calculator.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { OptionValue } from "../../../api/types";
import type { ToolAnswer } from "../../../features/tools/api";
import { type ToolResult, useTool } from "../../../features/tools/tool";
import type { QueryChanges } from "../../../ui/useQuery";
import { t } from "../locales";
import type { Kind } from "../model/kinds";
import { conditionsIn } from "./Conditions";
import { changesFor, MELDS, meldsIn, type Tiles, tilesIn } from "./hand";
import { Palette } from "./Palette";
import { Rack } from "./Rack";
import { Summary } from "./Result";

type Options = Readonly<Record<string, OptionValue>>;
type HandValue = ToolResult<ToolAnswer<"mahjong_score">>;

/** A hand is kept in the form of a URL's query. */
export interface QueryProps {
  query: URLSearchParams;
  change(changes: QueryChanges): void;
}

/** The fields that the mahjong tools have in common. */
export function questionIn(query: URLSearchParams, options: Options): object {
  return {
    hand: query.get("hand"),
    dora: query.get("dora"),
    ura: query.get("ura"),
    ...Object.fromEntries(MELDS.map((type) => [type, meldsIn(query, type)])),
    ...conditionsIn(query),
    options,
  };
}

export function useHand(query: URLSearchParams, options: Options): HandValue {
  return useTool("mahjong_score", questionIn(query, options));
}

interface HandEntryProps extends QueryProps {
  options: Options;
  toolResult: HandValue;
  /** Further buttons. */
  buttons?: ComponentChildren;
  /** Lays out the fields, beside whatever else edits the tiles. */
  layout?(fields: ComponentChildren, edit: (changes: Partial<Tiles>) => void): ComponentChildren;
}

/** The tiles of a hand, typed or tapped. */
export function HandEntry({
  query,
  change,
  options,
  toolResult,
  buttons,
  layout = (fields) => fields,
}: HandEntryProps) {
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
  const { three_players } = conditionsIn(query);
  const set = useTool("mahjong_score", { three_players, options }).answer;
  const cleared = [...query.keys()].filter(
    (name) => !(name in options) && name !== "three_players",
  );

  function type(changes: QueryChanges): void {
    setUndos([]);
    change(changes);
  }

  const fields = (
    <>
      <TilesField
        query={query}
        change={type}
        name="hand"
        label={t("Hand")}
        example="234m067p23s11z (789s) 4s"
      />
      <Summary toolResult={toolResult} />
      <Rack {...{ tiles, edit }} dora={toolResult.answer?.dora_kinds ?? []} />
      <Palette
        {...{ tiles, edit, begun, setBegun }}
        tileSet={set?.tile_set}
        redFives={set?.red_fives}
      />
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
        {buttons}
      </div>
    </>
  );
  return <>{layout(fields, edit)}</>;
}

export function IndicatorFields(props: QueryProps) {
  return (
    <div class="mj-pair">
      <TilesField {...props} name="dora" label={t("Dora indicators")} example="1s 7z" />
      <TilesField {...props} name="ura" label={t("Ura indicators")} example="3p" />
    </div>
  );
}

export function TilesField({
  query,
  change,
  name,
  label,
  example,
}: QueryProps & Record<"name" | "label" | "example", string>) {
  return (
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
}
