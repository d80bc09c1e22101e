import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameOption, OptionValue, Rules } from "../../api/types";
import { capitalize } from "../../i18n/format";
import { Choice } from "../../ui/Form";
import { defaultOptions, labelOf } from "../lobby/options";
import { t } from "./locales";

/** A choice between two words, such as a game's length, is shown outside the folded variants. */
function isProminent({ choices, advanced }: GameOption): boolean {
  return !advanced && choices.length === 2 && choices.every((choice) => typeof choice === "string");
}

interface OptionFieldsProps {
  rules: Rules;
  seats: number;
  initial?: Record<string, OptionValue>;
  /** Gets the values that have been chosen under "Variants", with the initial ones. */
  onChange?(chosen: Record<string, OptionValue>): void;
  /** Further fields for "More options". Only a form that has a seed among them gives any. */
  children?: ComponentChildren;
}

/** The fields for a game's options. Untouched ones follow the defaults for the preset and seats. */
export function OptionFields({
  rules,
  seats,
  initial = {},
  onChange,
  children,
}: OptionFieldsProps) {
  const [chosen, setChosen] = useState<Record<string, OptionValue>>(initial);
  const values = { ...defaultOptions(rules, seats, chosen.preset), ...chosen };

  function choose(name: string, value: OptionValue): void {
    const overruled = rules.implied
      .filter(({ preset }) => name === "preset" && preset === value)
      .flatMap(({ options }) => Object.keys(options));
    const kept = Object.entries(chosen).filter(([other]) => !overruled.includes(other));
    const next = { ...Object.fromEntries(kept), [name]: value };
    setChosen(next);
    onChange?.(next);
  }

  const advanced = rules.options.filter(
    (option) => option.advanced && (children || !option.needs_seed),
  );
  const field = (option: GameOption) => (
    <OptionField key={option.name} option={option} value={values[option.name]} choose={choose} />
  );
  return (
    <>
      {rules.options.filter(isProminent).map((option) => (
        <Prominent key={option.name} option={option} />
      ))}
      <details class="variants">
        <summary>{t("Variants")}</summary>
        {rules.options.filter((option) => !isProminent(option) && !option.advanced).map(field)}
        {(advanced.length > 0 || children) && (
          <details class="more-options">
            <summary>{t("More options")}</summary>
            {advanced.map(field)}
            {children}
          </details>
        )}
      </details>
    </>
  );
}

function Prominent({ option }: { option: GameOption }) {
  return (
    <div class="prominent">
      <Choice
        legend={option.title}
        name={`option ${option.name}`}
        choices={option.choices.map((choice) => [`${choice}`, capitalize(labelOf(option, choice))])}
        initial={`${option.default}`}
      />
      <p class="hint">{option.description}</p>
    </div>
  );
}

interface OptionFieldProps {
  option: GameOption;
  value: OptionValue | undefined;
  choose(name: string, value: OptionValue): void;
}

export function OptionField({ option, value, choose }: OptionFieldProps) {
  const { name, title, description, choices } = option;
  const field = { id: `option-${name}`, name: `option ${name}` };
  return (
    <label for={field.id}>
      {typeof value === "boolean" ? (
        <input type="checkbox" {...field} checked={value} onChange={() => choose(name, !value)} />
      ) : choices.length === 0 ? (
        <input
          {...field}
          class="typed"
          inputMode={typeof option.default === "number" ? "numeric" : "text"}
          pattern={typeof option.default === "number" ? "[0-9]+" : undefined}
          value={`${value}`}
          onInput={(event) => choose(name, event.currentTarget.value)}
        />
      ) : (
        <select
          {...field}
          value={`${value}`}
          onChange={(event) => choose(name, event.currentTarget.value)}
        >
          {[...new Set([option.default, ...choices])].map((choice) => (
            <option key={choice} value={`${choice}`}>
              {labelOf(option, choice)}
            </option>
          ))}
        </select>
      )}
      <span>
        {title}
        <span class="hint">{description}</span>
      </span>
    </label>
  );
}

/** Each value has the type of its option's default. */
export function optionsFrom(rules: Rules, form: FormData): Record<string, OptionValue> {
  const isOffered = ({ needs_seed }: GameOption) => !needs_seed || form.has("seed");
  function read({ name, choices, default: usual }: GameOption): OptionValue {
    const entry = form.get(`option ${name}`);
    if (typeof usual === "boolean") return entry !== null;
    if (choices.length === 0 && entry)
      return typeof usual === "number" ? Number(entry) : `${entry}`;
    return choices.find((choice) => `${choice}` === entry) ?? usual;
  }
  return Object.fromEntries(
    rules.options.filter(isOffered).map((option) => [option.name, read(option)]),
  );
}
