import { useEffect, useState } from "preact/hooks";

/** This is long enough for the next key press. Safari also limits how often the URL may change. */
const TYPING_MS = 300;

/** Follows a value once it has stopped changing. */
export function useDebounced<Value>(value: Value): Value {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), TYPING_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Null or an empty string removes a parameter. */
export type QueryChanges = Readonly<Record<string, string | null>>;

/** A screen's state, kept in the URL's query so that it can be reloaded and shared. */
export function useQuery(): [URLSearchParams, (changes: QueryChanges) => void] {
  const [path] = useState(location.pathname);
  const [text, setText] = useState(location.search);
  const settled = useDebounced(text);
  useEffect(() => {
    if (location.pathname === path) history.replaceState(null, "", path + settled);
  }, [settled]);
  useEffect(() => {
    const follow = () => location.pathname === path && setText(location.search);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function change(changes: QueryChanges): void {
    setText((before) => {
      const query = new URLSearchParams(before);
      for (const [name, value] of Object.entries(changes)) {
        if (value) query.set(name, value);
        else query.delete(name);
      }
      return `${query}` && `?${query}`;
    });
  }
  return [new URLSearchParams(text), change];
}
