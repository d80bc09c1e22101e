import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "./api";
import { useVisit } from "./visit";

interface FormProps {
  button: string;
  /** A plain button, for what is not the screen's main business. */
  quiet?: boolean;
  /** For what cannot be undone. */
  danger?: boolean;
  submit(form: FormData): Promise<void>;
  children?: ComponentChildren;
}

/** Sends once however often it is clicked, and keeps what was typed when the server refuses. */
export function Form({ button, quiet, danger, submit, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFailure(null);
    try {
      await submit(new FormData(event.currentTarget as HTMLFormElement));
    } catch (error) {
      setFailure(messageOf(error));
    }
    setBusy(false);
  }

  const look = danger ? "button danger" : "button primary";
  return (
    <form class="form" onSubmit={send}>
      {children}
      {failure && (
        <p class="failure" role="alert">
          {failure}
        </p>
      )}
      <button type="submit" class={quiet ? "button" : look} disabled={busy}>
        {button}
      </button>
    </form>
  );
}

/** Asks a stranger for a name, and a known player for nothing. See `ensurePlayer`. */
export function NameField() {
  const { me, guests } = useVisit();
  if (me) return null;
  if (!guests) return <p class="hint">This server takes no guests: you will be asked to log in.</p>;
  return (
    <label class="field">
      Your name
      <input name="name" required autocomplete="nickname" />
    </label>
  );
}

interface ChoiceProps {
  legend: string;
  name: string;
  /** Value and label. */
  choices: readonly (readonly [string, string])[];
  /** The value that is chosen at the start, if not the first. */
  initial?: string;
  onChange?(value: string): void;
  /** Stands at the end of the row. */
  children?: ComponentChildren;
}

export function Choice({
  legend,
  name,
  choices,
  initial = choices[0]?.[0],
  onChange,
  children,
}: ChoiceProps) {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {choices.map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            value={value}
            defaultChecked={value === initial}
            onChange={() => onChange?.(value)}
          />
          <span>{label}</span>
        </label>
      ))}
      {children}
    </fieldset>
  );
}
