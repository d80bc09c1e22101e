import { useState } from "preact/hooks";
import type { GameOption, OptionValue, Rules } from "../../api/types";
import { capitalize } from "../../i18n/format";
import { Choice } from "../../ui/Form";
import { defaultOptions, labelOf } from "../lobby/options";
import { t } from "./locales";

function offered(rules: Rules): GameOption[] {
  return rules.options.filter(({ advanced }) => !advanced);
}

/** A choice between two words, such as a game's length, is shown outside the folded variants. */
function isProminent({ choices }: GameOption): boolean {
  return choices.length === 2 && choices.every((choice) => typeof choice === "string");
}

/** The fields for a game's options. Untouched ones follow the defaults for the preset and seats. */
export function OptionFields({ rules, seats }: { rules: Rules; seats: number }) {
  const [chosen, setChosen] = useState<Record<string, OptionValue>>({});
  const values = { ...defaultOptions(rules, seats, chosen.preset), ...chosen };

  function choose(name: string, value: OptionValue): void {
    const overruled = rules.implied
      .filter(({ preset }) => name === "preset" && preset === value)
      .flatMap(({ options }) => Object.keys(options));
    const kept = Object.entries(chosen).filter(([other]) => !overruled.includes(other));
    setChosen({ ...Object.fromEntries(kept), [name]: value });
  }

  return (
    <>
      {offered(rules)
        .filter(isProminent)
        .map((option) => (
          <Prominent key={option.name} option={option} />
        ))}
      <details class="variants">
        <summary>{t("Variants")}</summary>
        {offered(rules)
          .filter((option) => !isProminent(option))
          .map((option) => (
            <OptionField
              key={option.name}
              option={option}
              value={values[option.name]}
              choose={choose}
            />
          ))}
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
  function read({ name, choices, default: usual }: GameOption): OptionValue {
    const entry = form.get(`option ${name}`);
    if (typeof usual === "boolean") return entry !== null;
    return choices.find((choice) => `${choice}` === entry) ?? usual;
  }
  return Object.fromEntries(offered(rules).map((option) => [option.name, read(option)]));
}
