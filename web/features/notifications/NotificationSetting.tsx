import { useState } from "preact/hooks";
import { usePreference } from "../../ui/preferences";
import { Switch } from "../../ui/Switch";
import { t } from "./locales";
import { permission } from "./notification";
import { usePushState } from "./push";

/** The switch for this browser's notifications, or else the reason why it can have none. */
export function NotificationSetting() {
  const [allowed, setAllowed] = useState(permission);
  const [setting, setSetting] = usePreference("notification");
  const push = usePushState();
  const set = (on: boolean) => setSetting(on ? "on" : "off");

  async function ask(): Promise<void> {
    set((await Notification.requestPermission()) === "granted");
    setAllowed(permission());
  }
  if (allowed === "default")
    return (
      <button type="button" class="button" onClick={ask}>
        {t("Notify me on my turn")}
      </button>
    );

  const reasons = {
    insecure: t("Browsers show notifications only for a site with HTTPS."),
    "not installed": t(
      "On an iPhone or iPad, only a site on the Home Screen can notify you. Tap Share, then Add to Home Screen, and open Parlor from there.",
    ),
    missing: t("This browser shows no notifications."),
    denied: t("This browser blocks notifications from this site."),
  };
  if (allowed !== "granted") return <p class="hint">{reasons[allowed]}</p>;

  const effects = {
    off: null,
    on: t(
      "You are told of your turn, a challenge and a near deadline, even when Parlor is closed.",
    ),
    refused: t(
      "This server does not use this browser's push service, so you are told only while the table is open.",
    ),
    unavailable: t(
      "Push does not work in this browser, so you are told only while the table is open.",
    ),
  };
  return (
    <>
      <Switch label={t("Notification")} on={setting === "on"} set={set} />
      <p class="hint" aria-live="polite">
        {setting === "on" && effects[push]}
      </p>
    </>
  );
}
