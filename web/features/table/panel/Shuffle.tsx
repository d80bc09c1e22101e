import type { TableState } from "../../../api/types";
import { savedContribution } from "../join";
import { t } from "../locales";
import type { ShuffleCheck } from "./useShuffleCheck";

/** The table's commitment to its shuffle and, after the game, the result of checking it. */
export function Shuffle({ state, check }: { state: TableState; check: ShuffleCheck | null }) {
  const { deal } = state;
  const saved = savedContribution(state.id);
  if (!deal && !check) return null;
  const sources = [
    [t("Hash of the secret"), (saved ?? deal)?.commitment],
    [t("Your randomness"), saved?.contribution],
    [t("The secret"), deal?.secret],
  ].filter(([, value]) => value);
  return (
    <section aria-label={t("The shuffle")}>
      <h3>{check?.summary ?? t("The shuffle")}</h3>
      {check ? (
        <ul class="findings">
          {check.findings.map(({ passed, text }) => (
            <li key={text} data-holds={`${passed}`}>
              {text}
            </li>
          ))}
        </ul>
      ) : (
        <p>
          {t(
            "It follows from the table's secret and the players' randomness, and is checked at the end.",
          )}
        </p>
      )}
      {check?.verdict === "sound" && (
        <p>
          {t(
            "So the tiles were not changed, and nobody chose the deal, unless the operator helped somebody who joined after you.",
          )}
        </p>
      )}
      <p class="hint">
        {t.rich(
          "No check proves that nobody looked: the operator can read the database. A changed server could also send a page that lies. To be sure, keep the hash, and run {command} on the record elsewhere.",
          { command: <code>parlor verify</code> },
        )}
      </p>
      <dl class="sources">
        {sources.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd translate={false}>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
