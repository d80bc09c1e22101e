import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { useFetch } from "../../api/useFetch";
import { formatTime, playerName } from "../../i18n/format";
import { Failure } from "../../ui/Failure";
import { Pager } from "../players/Pager";
import { t } from "./locales";
import { type Event, tableNumber } from "./tournament";
import { acts, roundTitle, tableTitle } from "./words";

export function Log({ event: { tournament, path, nameOf } }: { event: Event }) {
  const [offset, setOffset] = useState(0);
  const { data, failure } = useFetch(
    () => api("GET", "/tournaments/{id}/log", { path, query: { offset } }),
    offset,
    { visible: 5000 },
  );
  const titles = acts();
  return (
    <section class="card" aria-busy={!data && !failure}>
      <Failure>{failure}</Failure>
      <ul class="plain-list">
        {data?.acts.map(({ at, by, act, round, table, entrant, detail }, index) => {
          const number = table && tableNumber(tournament, table);
          return (
            <li key={index}>
              <span>
                <strong>{titles[act]}</strong>{" "}
                {[round && roundTitle(round), number && tableTitle(number)]
                  .filter(Boolean)
                  .join(", ")}{" "}
                {entrant && <bdi>{nameOf(entrant)}</bdi>} <bdi>{detail}</bdi>
                <span class="hint">
                  {formatTime(at)}
                  {by && (
                    <>
                      {" "}
                      · <bdi>{playerName(by.name)}</bdi>
                    </>
                  )}
                </span>
              </span>
            </li>
          );
        })}
      </ul>
      <Pager
        offset={offset}
        more={data?.more ?? false}
        names={[t("Newer"), t("Older")]}
        onTurn={setOffset}
      />
    </section>
  );
}
