import { useLayoutEffect, useState } from "preact/hooks";

/** Where storage is forbidden, a choice lasts as long as the page. */
const inMemory = new Map<string, string>();
const listeners = new Set<() => void>();

/** A choice that this browser keeps. */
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

/** Every user of a choice is drawn again when one of them changes it. */
export function usePreference(name: string): [string | null, (value: string) => void] {
  const [value, setValue] = useState(() => getPreference(name));
  useLayoutEffect(() => {
    const follow = () => setValue(getPreference(name));
    listeners.add(follow);
    return () => void listeners.delete(follow);
  }, [name]);
  return [value, (chosen) => setPreference(name, chosen)];
}
