// JSON values in the browser's storage. A browser may forbid storage, and then nothing is kept.

type Area = "localStorage" | "sessionStorage";

export function readStored<Value>(area: Area, name: string): Value | null {
  try {
    return JSON.parse(window[area].getItem(`parlor.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes the value. */
export function writeStored(area: Area, name: string, value: unknown): void {
  try {
    if (value === null) window[area].removeItem(`parlor.${name}`);
    else window[area].setItem(`parlor.${name}`, JSON.stringify(value));
  } catch {}
}
