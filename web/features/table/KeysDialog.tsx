import { Dialog } from "../../ui/Dialog";
import { KeyList, type Shortcut } from "../../ui/KeyList";
import { usePreference } from "../../ui/preferences";
import { Switch } from "../../ui/Switch";
import { t } from "./locales";

interface KeysDialogProps {
  shortcuts: readonly (Shortcut | false)[];
  onClose(): void;
}

export function KeysDialog({ shortcuts, onClose }: KeysDialogProps) {
  const [letters, setLetters] = usePreference("letter keys");
  return (
    <Dialog title={t("Keys")} onClose={onClose}>
      <KeyList shortcuts={shortcuts} />
      <p class="hint">
        {t("Tab reaches every button. A board may have keys of its own, which come first.")}
      </p>
      <Switch
        label={t("Use letters and signs as keys")}
        on={letters !== "off"}
        set={(on) => setLetters(on ? "on" : "off")}
      />
    </Dialog>
  );
}
