import { useState } from "preact/hooks";
import { api, errorMessage } from "../../api/client";
import { useFetch } from "../../api/useFetch";
import { formatDate } from "../../i18n/format";
import { Failure } from "../../ui/Failure";
import { Switch } from "../../ui/Switch";
import { t } from "./locales";

const DAY = 24 * 60 * 60 * 1000;

/** The one switch that stops the viewer's clock in all games at days a move. */
export function VacationSwitch({ onChange }: { onChange?(): void }) {
  const { data, reload } = useFetch(() => api("GET", "/me/vacation"), null);
  const [wanted, setWanted] = useState<{ on: boolean; over: typeof data } | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  if (!data) return null;

  function set(on: boolean): void {
    setWanted({ on, over: data });
    setFailure(null);
    api("PUT", "/me/vacation", { body: { on } })
      .then(onChange, (error) => {
        setWanted(null);
        setFailure(errorMessage(error));
      })
      .finally(reload);
  }
  return (
    <div>
      <Switch
        label={t("I am on vacation")}
        on={wanted?.over === data ? wanted.on : data.on}
        set={set}
      />
      <p class="hint">
        {data.until === null
          ? t(
              "It stops your clock in all games at days a move. {count, plural, one {{count} day is} other {{count} days are}} left this year.",
              { count: Math.floor(data.left / DAY) },
            )
          : t("Your clock stands still in all games at days a move, until {day} at the latest.", {
              day: formatDate(data.until),
            })}
      </p>
      <Failure>{failure}</Failure>
    </div>
  );
}
