import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorMessage } from "../api/client";
import { useSession } from "../app/session";
import { t } from "../i18n/locales";
import { Failure } from "./Failure";

/** Several submit buttons that each give the field `name` a value. */
interface Answers {
  name: string;
  /** Each choice is a value and its label. */
  choices: readonly (readonly [string, ComponentChildren])[];
  /** The value whose button stands out. */
  main: string;
}

interface FormProps {
  /** The submit button's label, or several buttons. */
  button: string | Answers;
  /** Uses a plain button, for a form that is not the screen's main purpose. */
  quiet?: boolean;
  /** Uses a red button, for an action that cannot be undone. */
  danger?: boolean;
  submit(form: FormData): Promise<void>;
  children?: ComponentChildren;
}

/** A form that ignores clicks while it is sending, and keeps its input if the server refuses. */
export function Form({ button, quiet, danger, submit, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFailure(null);
    try {
      const form = new FormData(event.currentTarget as HTMLFormElement);
      if (typeof button !== "string")
        form.set(button.name, (event.submitter as HTMLButtonElement).value);
      await submit(form);
    } catch (error) {
      setFailure(errorMessage(error));
    }
    setBusy(false);
  }

  // The buttons use aria-disabled, since a disabled button would lose the focus.
  const buttonClass = danger ? "button danger" : "button primary";
  return (
    <form class="form" onSubmit={send}>
      {children}
      <Failure>{failure}</Failure>
      {typeof button === "string" ? (
        <button type="submit" class={quiet ? "button" : buttonClass} aria-disabled={busy}>
          {button}
        </button>
      ) : (
        <div class="form-answers">
          {button.choices.map(([value, label]) => (
            <button
              key={value}
              type="submit"
              class={value === button.main ? buttonClass : "button"}
              value={value}
              aria-disabled={busy}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </form>
  );
}

/** Asks an anonymous visitor for a name, for `ensurePlayer`. It renders nothing for a player. */
export function NameField() {
  const { me, guests } = useSession();
  if (me) return null;
  if (!guests)
    return <p class="hint">{t("This server takes no guests: you will be asked to log in.")}</p>;
  return (
    <label class="field">
      {t("Your name")}
      <input name="name" required autocomplete="nickname" />
    </label>
  );
}

interface ChoiceProps {
  legend: string;
  name: string;
  /** Each choice is a value and its label. */
  choices: readonly (readonly [string, string])[];
  /** The value that is chosen at the start, if not the first. */
  initial?: string;
  onChange?(value: string): void;
  /** Shown at the end of the row. */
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

/** The text of a field, which is empty if the form has no such field. */
export function fieldText(form: FormData, name: string): string {
  return `${form.get(name) ?? ""}`;
}

/** The number in a field, or undefined if it is empty. */
export function fieldNumber(form: FormData, name: string, unit = 1): number | undefined {
  const text = fieldText(form, name);
  return text === "" ? undefined : Math.round(Number(text) * unit);
}

interface NumberFieldProps {
  label: string;
  name: string;
  initial?: number | null | undefined;
  min?: number;
  hint?: string;
}

/** An optional whole number; see `fieldNumber`. */
export function NumberField({ label, name, initial, min = 1, hint }: NumberFieldProps) {
  return (
    <label class="field">
      {label}
      <input type="number" inputMode="numeric" name={name} min={min} defaultValue={initial ?? ""} />
      {hint && <span class="hint">{hint}</span>}
    </label>
  );
}
