import { useLayoutEffect, useState } from "preact/hooks";
import { readStored, writeStored } from "./storage";

/** State that is kept for this tab and screen, so that it survives a reload. */
export function useTabState<Value extends object | string>(name: string, initial: Value) {
  const [key] = useState(`${name}.${location.pathname}`);
  const state = useState(() => readStored<Value>("sessionStorage", key) ?? initial);
  const [value] = state;
  useLayoutEffect(() => writeStored("sessionStorage", key, value), [key, value]);
  return state;
}
