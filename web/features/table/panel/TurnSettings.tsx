import { useState } from "preact/hooks";
import type { TableState } from "../../../api/types";
import { Switch } from "../../../ui/Switch";
import { t } from "../locales";
import { isLive } from "../tableLabels";
import { MailNote } from "../turn/MailNote";
import { permission } from "../turn/notification";
import type { Settings } from "../turn/settings";

/** The settings for turn notifications and for confirming moves. */
export function TurnSettings({ state, settings }: { state: TableState; settings: Settings }) {
  const withPeople = state.seats.some(({ seat, bot }) => seat !== state.seat && bot === null);
  return (
    <section aria-label={t("Your turn")}>
      <h3>{t("Your turn")}</h3>
      <label class="setting">
        {t("Confirm moves")}
        <select
          value={settings.confirmation}
          onChange={(event) => settings.setConfirmation(event.currentTarget.value)}
        >
          <option value="days">{t("At days a move")}</option>
          <option value="always">{t("Always")}</option>
          <option value="never">{t("Never")}</option>
        </select>
      </label>
      <Notifications settings={settings} />
      {!isLive(state) && (withPeople || state.clock) && (
        <p class="hint">
          <MailNote />
        </p>
      )}
    </section>
  );
}

function Notifications({ settings }: { settings: Settings }) {
  const [allowed, setAllowed] = useState(permission);
  async function ask(): Promise<void> {
    settings.setNotification((await Notification.requestPermission()) === "granted");
    setAllowed(permission());
  }
  if (allowed === "granted")
    return (
      <Switch label={t("Notification")} on={settings.notification} set={settings.setNotification} />
    );
  const reasons = {
    insecure: t("Browsers show notifications only for a site with HTTPS."),
    missing: t("This browser shows no notifications."),
    denied: t("This browser blocks notifications from this site."),
  };
  if (allowed !== "default") return <p class="hint">{reasons[allowed]}</p>;
  return (
    <button type="button" class="button" onClick={ask}>
      {t("Notify me on my turn")}
    </button>
  );
}
