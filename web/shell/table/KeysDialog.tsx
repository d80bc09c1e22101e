import { Dialog } from "../Dialog";
import { KeyList, type Shortcut } from "../KeyList";
import { t } from "../phrases";
import { useRemembered } from "../remembered";
import { Switch } from "./Switch";

interface KeysDialogProps {
  shortcuts: readonly (Shortcut | false)[];
  onClose(): void;
}

/** The keys of a screen. */
export function KeysDialog({ shortcuts, onClose }: KeysDialogProps) {
  const [letters, setLetters] = useRemembered("letter keys");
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
