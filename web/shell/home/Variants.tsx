import type { Option, OptionValue, Rules } from "../api";

function offered(rules: Rules): Option[] {
  return rules.options.filter(({ advanced }) => !advanced);
}

/** The form's fields for a game's options. */
export function Variants({ rules }: { rules: Rules }) {
  return (
    <details class="variants">
      <summary>Variants</summary>
      {offered(rules).map(({ name, title, description, choices, default: preset }) => (
        <label key={name} for={`option-${name}`}>
          {typeof preset === "boolean" ? (
            <input
              type="checkbox"
              id={`option-${name}`}
              name={`option ${name}`}
              defaultChecked={preset}
            />
          ) : (
            <select id={`option-${name}`} name={`option ${name}`}>
              {[preset, ...choices.filter((choice) => choice !== preset)].map((choice) => (
                <option key={choice}>{choice}</option>
              ))}
            </select>
          )}
          <span>
            {title}
            <span class="hint">{description}</span>
          </span>
        </label>
      ))}
    </details>
  );
}

/** Each value has the type of its option's default. */
export function optionsFrom(rules: Rules, form: FormData): Record<string, OptionValue> {
  function read({ name, choices, default: preset }: Option): OptionValue {
    const entry = form.get(`option ${name}`);
    if (typeof preset === "boolean") return entry !== null;
    return choices.find((choice) => `${choice}` === entry) ?? preset;
  }
  return Object.fromEntries(offered(rules).map((option) => [option.name, read(option)]));
}
