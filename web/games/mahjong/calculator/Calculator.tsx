import type { Rules } from "../../../api/types";
import { optionsInQuery, ShareButton, ToolOptions } from "../../../features/tools/tool";
import { useQuery } from "../../../ui/useQuery";
import { t } from "../locales";
import { useCorners } from "../tiles/useCorners";
import { Conditions, conditionsIn } from "./Conditions";
import { Discards } from "./Discards";
import { HandEntry, IndicatorFields, questionIn, useHand } from "./HandEntry";
import { Result } from "./Result";

/** The options that bear on a hand's value. */
const OPTIONS = [
  "preset",
  "red_fives",
  "red_man",
  "red_pin",
  "red_sou",
  "open_tanyao",
  "double_yakuman",
  "round_up_mangan",
  "counted_yakuman",
  "yakuman_add_up",
  "double_wind_fu",
  "renhou",
  "dealt_win_on_any_tile",
  "tsumo_loss",
  "fifth_copy_tenpai",
];

/** A hand to type or tap, and what it is worth. */
export function Tool({ rules }: { rules: Rules }) {
  const [query, change] = useQuery();
  const [corners] = useCorners();
  const options = optionsInQuery(query, rules);
  const toolResult = useHand(query, options);
  return (
    <div class="tool-parts mj-calculator" data-corners={corners || undefined}>
      <HandEntry
        {...{ query, change, options, toolResult }}
        buttons={<ShareButton query={query} path="/tools/hand" />}
        layout={(fields, edit) => (
          <>
            <section class="card" aria-label={t("The hand")}>
              {fields}
            </section>
            <Result {...{ toolResult, edit }} honba={conditionsIn(query).honba} />
          </>
        )}
      />
      <section class="card" aria-label={t("Conditions")}>
        <Conditions {...{ query, change }} />
        <IndicatorFields {...{ query, change }} />
        <ToolOptions {...{ rules, query, change }} names={OPTIONS} />
      </section>
      {toolResult.answer?.discards && !toolResult.failure && (
        <Discards question={questionIn(query, options)} {...{ query, change }} />
      )}
    </div>
  );
}
