import "./keys.css";
import { Dialog } from "../Dialog";
import { t } from "../phrases";
import { useRemembered } from "../remembered";
import { Switch } from "./Switch";

export interface Shortcut {
  keys: readonly string[];
  does: string;
}

interface KeysDialogProps {
  /** What is false does not apply here. */
  shortcuts: readonly (Shortcut | false)[];
  onClose(): void;
}

/** The keys of a screen. */
export function KeysDialog({ shortcuts, onClose }: KeysDialogProps) {
  const [letters, setLetters] = useRemembered("letter keys");
  return (
    <Dialog title={t("Keys")} onClose={onClose}>
      <dl class="keys">
        {shortcuts.map(
          (shortcut) =>
            shortcut && (
              <div key={shortcut.does}>
                <dt>
                  {shortcut.keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{shortcut.does}</dd>
              </div>
            ),
        )}
      </dl>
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
