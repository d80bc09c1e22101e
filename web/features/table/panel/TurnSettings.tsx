import type { TableState } from "../../../api/types";
import { NotificationSetting } from "../../notifications/NotificationSetting";
import { t } from "../locales";
import { isLive } from "../tableLabels";
import { MailNote } from "../turn/MailNote";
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
      <NotificationSetting />
      {!isLive(state) && (withPeople || state.clock) && (
        <p class="hint">
          <MailNote />
        </p>
      )}
    </section>
  );
}
