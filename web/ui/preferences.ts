import { useLayoutEffect, useState } from "preact/hooks";

/** If the browser forbids storage, a preference lasts until the page is closed. */
const inMemory = new Map<string, string>();
const listeners = new Set<() => void>();

/** Reads a preference that this browser keeps. */
export function getPreference(name: string): string | null {
  try {
    return inMemory.get(name) ?? localStorage.getItem(`parlor.${name}`);
  } catch {
    return null;
  }
}

export function setPreference(name: string, value: string): void {
  inMemory.set(name, value);
  try {
    localStorage.setItem(`parlor.${name}`, value);
  } catch {}
  for (const listener of listeners) listener();
}

/** Every component that uses a preference renders again when it changes. */
export function usePreference(name: string): [string | null, (value: string) => void] {
  const [value, setValue] = useState(() => getPreference(name));
  useLayoutEffect(() => {
    const follow = () => setValue(getPreference(name));
    listeners.add(follow);
    return () => void listeners.delete(follow);
  }, [name]);
  return [value, (chosen) => setPreference(name, chosen)];
}
