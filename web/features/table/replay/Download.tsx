import { refusalText } from "../../../api/refusal";
import { useFetch } from "../../../api/useFetch";
import type { RecordFormat } from "../../../app/game";
import { loadServerMessages } from "../../../i18n/serverMessages";
import { DialogButton } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";

const ICON = "M12 4v11m-4-4 4 4 4-4M5 19h14";

const addressOf = (id: string, format: string) => `/api/v1/games/${id}/record?format=${format}`;

/** The record, or a choice of the formats in which the game can be written. */
export function Download({ table: { state, rules, game } }: { table: LiveTable }) {
  const [own = "", ...others] = rules.formats;
  const label = t("Download the record");
  const whole = {
    title: t("Parlor's record"),
    use: t("It loses nothing, and any Parlor imports it."),
    extension: "txt",
  };
  if (others.length === 0) {
    return (
      <a
        class="icon-button"
        title={label}
        aria-label={label}
        href={addressOf(state.id, own)}
        download={`${state.id}.${whole.extension}`}
      >
        <Icon path={ICON} />
      </a>
    );
  }
  return (
    <DialogButton label={label} icon={ICON}>
      <Offer id={state.id} name={own} format={whole} />
      {others.map((name) => (
        <Offer
          key={name}
          id={state.id}
          name={name}
          format={game.formats?.[name] ?? { title: name, use: "", extension: "txt" }}
        />
      ))}
    </DialogButton>
  );
}

/** Tries the format first: not every game fits it, and a failed download would not say why. */
function Offer({ id, name, format }: { id: string; name: string; format: RecordFormat }) {
  const address = addressOf(id, name);
  const { data: refusal, failure } = useFetch(async () => {
    const response = await fetch(address);
    if (response.ok) return false;
    await loadServerMessages();
    return refusalText(await response.json());
  }, address);
  const fault = refusal || (failure && t("The server does not answer."));
  return (
    <div class="download" aria-busy={refusal === null && !failure}>
      <p>
        <strong>{format.title}</strong> <span class="hint">{fault || format.use}</span>
      </p>
      {refusal === false && (
        <a
          class="button"
          href={address}
          download={`${id}.${format.extension}`}
          aria-label={t("Download {format}", { format: format.title })}
        >
          <span translate={false}>.{format.extension}</span>
        </a>
      )}
    </div>
  );
}
