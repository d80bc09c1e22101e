import { useRef } from "preact/hooks";
import { useTemporaryFocus } from "../../../ui/focus";
import { useKeys } from "../../../ui/useKeys";

interface Answer {
  label: string;
  give(): void;
}

interface QuestionProps {
  yes: Answer;
  no: Answer;
  /** For what cannot be undone. */
  grave?: boolean;
}

/**
 * Two buttons that take the focus and give it back. Escape says no, and Enter says yes unless the
 * question is grave.
 */
export function Question({ yes, no, grave }: QuestionProps) {
  const usual = useRef<HTMLButtonElement>(null);
  useTemporaryFocus(() => usual.current);
  useKeys({ Escape: true }, no.give, "first");

  const [first, second] = grave ? [yes, no] : [no, yes];
  return (
    <>
      <button type="button" class={grave ? "button danger" : "button"} onClick={first.give}>
        {first.label}
      </button>
      <button
        ref={usual}
        type="button"
        class={grave ? "button" : "button primary"}
        onClick={second.give}
        // The key that raised the question may still be down.
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      >
        {second.label}
      </button>
    </>
  );
}
