import { useState } from "preact/hooks";
import type { Clock } from "../../api/types";
import { covers } from "../../games/registry";
import { clockLabel } from "../lobby/labels";
import { t } from "./locales";

interface ClockPart {
  name: Exclude<keyof Clock, "refill">;
  label: string;
  /** The factor from the field's unit to the server's, such as 60 for minutes. */
  unit: number;
  min: number;
  initial: number;
}

interface ClockType {
  title: string;
  explanation: string;
  presets: readonly Clock[];
  parts: readonly ClockPart[];
  mayRefill?: boolean;
}

const clockTypes = (): readonly ClockType[] => [
  {
    title: t("Bank and increment"),
    explanation: t("Time for the whole game, and a little more after each move."),
    presets: [
      { bank: 180, increment: 2 },
      { bank: 600, increment: 5 },
      { bank: 900, increment: 10 },
      { bank: 1800, increment: 20 },
    ],
    parts: [
      { name: "bank", label: t("Minutes"), unit: 60, min: 0.1, initial: 20 },
      { name: "increment", label: t("Seconds added"), unit: 1, min: 0, initial: 10 },
    ],
  },
  {
    title: t("Time a move, and a reserve"),
    explanation: t("Each move has its own time. A slower one draws on the reserve."),
    mayRefill: true,
    presets: [
      { per_move: 5, bank: 20 },
      { per_move: 15, bank: 60 },
      { per_move: 60, bank: 300 },
    ],
    parts: [
      { name: "per_move", label: t("Seconds a move"), unit: 1, min: 1, initial: 10 },
      { name: "bank", label: t("Seconds in reserve"), unit: 1, min: 0, initial: 30 },
    ],
  },
  {
    title: t("Days a move"),
    explanation: t("Come back whenever it suits you. Running out lets the others claim it."),
    presets: [{ days: 1 }, { days: 3 }, { days: 7 }],
    parts: [{ name: "days", label: t("Days"), unit: 1, min: 1, initial: 2 }],
  },
];

/** The select's value is "" for no clock, "TYPE PRESET" with two indexes, or "TYPE custom". */
const CUSTOM = "custom";

function chosenBy(value: string): { kind: ClockType | undefined; preset: Clock | undefined } {
  const [first, second] = value.split(" ");
  const kind = first ? clockTypes()[Number(first)] : undefined;
  return { kind, preset: kind?.presets[Number(second)] };
}

export function ClockField({ game }: { game?: string }) {
  const refillLabel = game && covers[game]?.refillLabel?.();
  const [value, setValue] = useState("");
  const { kind, preset } = chosenBy(value);
  return (
    <div class="clock-field">
      <div class="field">
        <label for="new-clock">{t("Clock")}</label>
        <select
          id="new-clock"
          name="clock"
          value={value}
          onChange={(event) => setValue(event.currentTarget.value)}
        >
          <option value="">{t("None")}</option>
          {clockTypes().map(({ title, presets }, number) => (
            <optgroup key={title} label={title}>
              {presets.map((clock, index) => (
                <option key={clockLabel(clock)} value={`${number} ${index}`}>
                  {clockLabel(clock)}
                </option>
              ))}
              <option value={`${number} ${CUSTOM}`}>{title}…</option>
            </optgroup>
          ))}
        </select>
      </div>
      {kind && !preset && (
        <div key={kind.title} class="clock-parts">
          {kind.parts.map(({ name, label, unit, min, initial }) => (
            <label key={name} class="field">
              {label}
              <input
                type="number"
                name={`clock ${name}`}
                required
                min={min}
                step={unit > 1 ? "any" : 1}
                defaultValue={initial}
              />
            </label>
          ))}
        </div>
      )}
      {kind?.mayRefill && refillLabel && (
        <div class="table-flags">
          <label>
            <input type="checkbox" name="clock refill" defaultChecked />
            {refillLabel}
          </label>
        </div>
      )}
      {kind && <p class="hint">{kind.explanation}</p>}
    </div>
  );
}

export function clockFrom(form: FormData): Clock | null {
  const { kind, preset } = chosenBy(`${form.get("clock")}`);
  if (!kind) return null;
  const read = ({ name, unit }: ClockPart) => [
    name,
    Math.round(Number(form.get(`clock ${name}`)) * unit),
  ];
  const times: Clock = preset ?? Object.fromEntries(kind.parts.map(read));
  return form.has("clock refill") && times.bank ? { ...times, refill: true } : times;
}
