import { useRef } from "preact/hooks";
import { useTemporaryFocus } from "../../../ui/focus";
import { useKeys } from "../../../ui/useKeys";

interface Answer {
  label: string;
  onClick(): void;
}

interface ConfirmationProps {
  yes: Answer;
  no: Answer;
  isIrreversible?: boolean;
}

/**
 * Two buttons that take the focus and later give it back. Escape chooses no. Enter chooses yes,
 * unless the action is irreversible.
 */
export function Confirmation({ yes, no, isIrreversible }: ConfirmationProps) {
  const defaultButton = useRef<HTMLButtonElement>(null);
  useTemporaryFocus(() => defaultButton.current);
  useKeys({ Escape: true }, no.onClick, "first");

  const [first, second] = isIrreversible ? [yes, no] : [no, yes];
  return (
    <>
      <button
        type="button"
        class={isIrreversible ? "button danger" : "button"}
        onClick={first.onClick}
      >
        {first.label}
      </button>
      <button
        ref={defaultButton}
        type="button"
        class={isIrreversible ? "button" : "button primary"}
        onClick={second.onClick}
      >
        {second.label}
      </button>
    </>
  );
}
