import { Icon } from "../../ui/Icon";
import { t } from "./locales";

interface StepButtonProps {
  label: string;
  icon: string;
  /** False if the step leads nowhere. The button is not disabled, or it would lose the focus. */
  go: (() => void) | false;
  /** Whether it is hidden on small screens. */
  far?: boolean;
  isFlip?: boolean;
}

export function StepButton({ label, icon, go, far, isFlip }: StepButtonProps) {
  return (
    <button
      type="button"
      title={label}
      aria-label={label}
      aria-disabled={!go}
      data-far={far}
      data-flip={isFlip}
      onClick={go || undefined}
    >
      <Icon path={icon} />
    </button>
  );
}

export function FlipButton({ flip }: { flip(): void }) {
  return (
    <StepButton
      label={t("Turn the board")}
      isFlip
      icon="M8 19V5M4 9l4-4 4 4M16 5v14m-4-4 4 4 4-4"
      go={flip}
    />
  );
}
