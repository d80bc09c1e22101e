import { useState } from "preact/hooks";

/** A choice that this browser keeps. Where storage is forbidden, it lasts as long as the page. */
export function useRemembered(name: string): [string | null, (value: string) => void] {
  const key = `parlor.${name}`;
  const [value, setValue] = useState(() => {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  });
  function choose(chosen: string): void {
    setValue(chosen);
    try {
      localStorage.setItem(key, chosen);
    } catch {}
  }
  return [value, choose];
}
