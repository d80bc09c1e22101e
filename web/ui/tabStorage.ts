import { useLayoutEffect, useState } from "preact/hooks";
import { readStored, writeStored } from "./storage";

/** State that a reload of the same screen brings back. */
export function useTabState<Value extends object | string>(name: string, initial: Value) {
  const [key] = useState(`${name}.${location.pathname}`);
  const state = useState(() => readStored<Value>("sessionStorage", key) ?? initial);
  const [value] = state;
  useLayoutEffect(() => writeStored("sessionStorage", key, value), [key, value]);
  return state;
}
