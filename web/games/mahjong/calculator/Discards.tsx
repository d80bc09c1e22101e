import { useTool } from "../../../features/tools/tool";
import { formatNumber, formatStatistic } from "../../../i18n/format";
import { Failure } from "../../../ui/Failure";
import { ScrollingTable } from "../../../ui/ScrollingTable";
import { t } from "../locales";
import { Face } from "../tiles/Tile";
import { type QueryProps, TilesField } from "./HandEntry";

/** What each discard of a whole hand leaves, and its danger against a riichi. */
export function Discards({ question, query, change }: QueryProps & { question: object }) {
  const threat = { riichi_discards: query.get("riichi_discards"), passed: query.get("passed") };
  const { answer, failure, current } = useTool("mahjong_discards", { ...question, ...threat });
  const discards = failure ? [] : (answer?.discards ?? []);
  const hasDanger = discards.some(({ danger }) => danger !== null);
  return (
    <section
      class="card mj-discards"
      aria-label={t("Every discard")}
      aria-busy={!current && !failure}
    >
      <h2>{t("Every discard")}</h2>
      <div class="mj-pair">
        <TilesField
          {...{ query, change }}
          name="riichi_discards"
          label={t("Discards of a player in riichi")}
          example="1z 9m 2p 6s"
        />
        <TilesField
          {...{ query, change }}
          name="passed"
          label={t("Tiles passed since the riichi")}
          example="4m"
        />
      </div>
      <Failure>{failure}</Failure>
      {discards.length > 0 && (
        <ScrollingTable label={t("Discards to choose from")}>
          <thead>
            <tr>
              <th scope="col" class="name">
                {t("Discard")}
              </th>
              <th scope="col">{t("Shanten")}</th>
              <th scope="col" class="name">
                {t("Useful")}
              </th>
              <th scope="col">{t("Value")}</th>
              {hasDanger && <th scope="col">{t("Danger")}</th>}
            </tr>
          </thead>
          <tbody>
            {discards.map(({ tile, shanten, useful, value, danger }) => (
              <tr key={tile} data-discard={tile}>
                <th scope="row" class="name">
                  <Face kind={tile} />
                </th>
                <td>{shanten === 0 ? t("tenpai") : shanten}</td>
                <td class="name">
                  <span class="mj-useful">
                    <b>{useful.reduce((sum, { unseen }) => sum + unseen, 0)}</b>
                    {useful.map((one) => (
                      <Face key={one.tile} kind={one.tile} />
                    ))}
                  </span>
                </td>
                <td>{value === null ? "–" : formatNumber(value)}</td>
                {hasDanger && <td>{formatStatistic(danger ?? 0, true)}</td>}
              </tr>
            ))}
          </tbody>
        </ScrollingTable>
      )}
      <p class="hint">
        {t(
          "The value estimates a non-dealer's win, with riichi if the hand is closed. A hand that is far from a win has none.",
        )}
      </p>
    </section>
  );
}
