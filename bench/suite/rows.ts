// The rows of the table. A file of bench/features adds its own with `grows`, `stays` and `once`.

/** An input has the usual size, or ten times that. */
export type Scale = 1 | 10;

export interface Size {
  count: number;
  unit: string;
}

export interface Timing {
  ms: number;
  /** The program's peak memory, if it has done nothing but this work. */
  mib?: number;
}

export interface Sample extends Timing {
  size?: Size;
}

export interface Row {
  feature: string;
  via: string;
  scales: Scale[];
  /** Whether the job is as much larger as the input is. */
  jobGrows: boolean;
  measure: (scale: Scale) => Promise<Sample>;
}

export const rows: Row[] = [];

/** A job that grows with its input, such as reading a file. */
export function grows(feature: string, via: string, measure: Row["measure"]): void {
  rows.push({ feature, via, measure, scales: [1, 10], jobGrows: true });
}

/** A job that is the same with any input, such as showing one page of a list. */
export function stays(feature: string, via: string, measure: Row["measure"]): void {
  rows.push({ feature, via, measure, scales: [1, 10], jobGrows: false });
}

/** A job whose input has only one size. */
export function once(feature: string, via: string, measure: () => Promise<Timing>): void {
  rows.push({ feature, via, measure, scales: [1], jobGrows: false });
}

/** Makes each input when a row first asks for it, so that a few rows run quickly. */
export function shared<Key extends (string | number)[], Input>(
  make: (...key: Key) => Promise<Input>,
): (...key: Key) => Promise<Input> {
  const made = new Map<string, Promise<Input>>();
  return (...key) => {
    const input = made.get(key.join()) ?? make(...key);
    made.set(key.join(), input);
    return input;
  };
}
