import { useLayoutEffect, useState } from "preact/hooks";

/** Where storage is forbidden, a choice lasts as long as the page. */
const chosenHere = new Map<string, string>();
const watchers = new Set<() => void>();

/** A choice that this browser keeps. */
export function getPreference(name: string): string | null {
  try {
    return chosenHere.get(name) ?? localStorage.getItem(`parlor.${name}`);
  } catch {
    return null;
  }
}

export function setPreference(name: string, value: string): void {
  chosenHere.set(name, value);
  try {
    localStorage.setItem(`parlor.${name}`, value);
  } catch {}
  for (const watcher of watchers) watcher();
}

/** Every user of a choice is drawn again when one of them changes it. */
export function usePreference(name: string): [string | null, (value: string) => void] {
  const [value, setValue] = useState(() => getPreference(name));
  useLayoutEffect(() => {
    const follow = () => setValue(getPreference(name));
    watchers.add(follow);
    return () => void watchers.delete(follow);
  }, [name]);
  return [value, (chosen) => setPreference(name, chosen)];
}
