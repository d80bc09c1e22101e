import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { useFetch } from "../../api/useFetch";
import { Link } from "../../app/router";
import { formatDate, formatNumber, joinWithCommas, playerName } from "../../i18n/format";
import { Failure } from "../../ui/Failure";
import { Pager } from "../players/Pager";
import type { Filter } from "./Filters";
import type { Insights } from "./figures";
import { t } from "./locales";

const FIRST_SHOWN = 5;

function lossText({ measure }: Insights, loss: number): string {
  return measure === "place"
    ? t("{loss} places", { loss: formatNumber(loss, 2) })
    : t("{loss}% of a win", { loss: formatNumber(100 * loss, loss < 0.1 ? 1 : 0) });
}

interface LeaksProps {
  insights: Insights;
  filter: Filter;
  /** The leak whose mistakes are listed. */
  open: string | null;
  setOpen(leak: string | null): void;
}

/** The kinds of decision in which the player loses most. */
export function Leaks({ insights, filter, open, setOpen }: LeaksProps) {
  const { leaks, reviewed, waiting } = insights;
  return (
    <section class="card insight-leaks" aria-label={t("Leaks")}>
      <div>
        <h2>{t("Leaks")}</h2>
        <p class="hint">{t("Where the reviewer finds that you lose most.")}</p>
      </div>
      {waiting > 0 && (
        <label class="insight-progress">
          {t("Reviewed: {done} of {count} games. You may leave and come back.", {
            done: reviewed,
            count: reviewed + waiting,
          })}
          <progress class="review-progress" value={reviewed} max={reviewed + waiting} />
        </label>
      )}
      {leaks.length + waiting === 0 && <p>{t("It has found no mistake in these games.")}</p>}
      {leaks.map(({ name, title, mistakes, loss }) => (
        <div key={name}>
          <button
            type="button"
            class="insight-leak"
            aria-expanded={name === open}
            style={{ "--share": loss / (leaks[0]?.loss || 1) }}
            onClick={() => setOpen(name === open ? null : name)}
          >
            <strong>{title}</strong>
            <span class="hint">
              {t("{count, plural, one {{count} mistake} other {{count} mistakes}}", {
                count: mistakes,
              })}{" "}
              · {t("{loss} a game", { loss: lossText(insights, loss / Math.max(reviewed, 1)) })}
            </span>
          </button>
          {name === open && (
            <Mistakes
              key={JSON.stringify(filter)}
              {...{ insights, filter }}
              leak={name}
              count={mistakes}
            />
          )}
        </div>
      ))}
    </section>
  );
}

function Mistakes({
  insights,
  filter,
  leak,
  count,
}: Pick<LeaksProps, "insights" | "filter"> & { leak: string; count: number }) {
  const [offset, setOffset] = useState(0);
  const [showsAll, setShowsAll] = useState(false);
  const { data, failure } = useFetch(
    () => api("GET", "/me/mistakes", { query: { ...filter, leak, offset } }),
    `${offset} ${count}`,
  );
  const drills = `/study/mistakes/${filter.game}?leak=${encodeURIComponent(leak)}`;
  return (
    <div class="insight-mistakes" aria-busy={!data && !failure}>
      <Link href={drills} class="button primary">
        {t("Practise these")}
      </Link>
      <Failure>{failure}</Failure>
      <ul class="plain-list">
        {data?.mistakes
          .slice(0, showsAll ? undefined : FIRST_SHOWN)
          .map(({ id, move, played_at, result_loss, opponents }) => (
            <li key={`${id} ${move}`}>
              <span>
                {lossText(insights, result_loss)}
                <span class="hint">
                  {formatDate(played_at)} · <bdi>{joinWithCommas(opponents.map(playerName))}</bdi>
                </span>
              </span>
              <span class="button-row">
                <Link href={`${drills}&from=${id}&move=${move}`} class="button">
                  {t("Try again")}
                </Link>
                <Link href={`/t/${id}/review#${move}`} class="button">
                  {t("Review")}
                </Link>
              </span>
            </li>
          ))}
      </ul>
      {showsAll ? (
        <Pager
          offset={offset}
          more={data?.more ?? false}
          names={[t("Costlier"), t("Smaller")]}
          onTurn={setOffset}
        />
      ) : (
        count > FIRST_SHOWN && (
          <button type="button" class="button" onClick={() => setShowsAll(true)}>
            {t("Show more")}
          </button>
        )
      )}
    </div>
  );
}
