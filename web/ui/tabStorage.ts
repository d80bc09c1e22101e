import { useLayoutEffect, useState } from "preact/hooks";

// What this tab keeps over a reload. Where storage is forbidden, it lasts as long as the page.

export function loadFromTab<Value>(name: string): Value | null {
  try {
    return JSON.parse(sessionStorage.getItem(`parlor.${name}`) ?? "null");
  } catch {
    return null;
  }
}

export function saveInTab(name: string, value: unknown): void {
  try {
    if (value === null) sessionStorage.removeItem(`parlor.${name}`);
    else sessionStorage.setItem(`parlor.${name}`, JSON.stringify(value));
  } catch {}
}

/** State that a reload of the same screen brings back. */
export function useTabState<Value extends object | string>(name: string, initial: Value) {
  const [key] = useState(`${name}.${location.pathname}`);
  const state = useState(() => loadFromTab<Value>(key) ?? initial);
  const [value] = state;
  useLayoutEffect(() => saveInTab(key, value), [key, value]);
  return state;
}
