import { useLayoutEffect, useState } from "preact/hooks";
import { errorMessage } from "./client";

export interface Fetched<Data> {
  /** The latest response. It is kept while the next request is pending, and if that one fails. */
  data: Data | null;
  failure: string | null;
  reload(): void;
}

export interface PollIntervals {
  visible: number;
  /** The interval while the tab is hidden. Without it, polling stops until the tab is visible. */
  hidden?: number;
}

/**
 * Calls `load` at once, whenever `key` changes, and with `refresh` at intervals of milliseconds.
 */
export function useFetch<Data>(
  load: () => Promise<Data>,
  key: unknown,
  refresh?: PollIntervals,
): Fetched<Data> {
  const [result, setResult] = useState<Omit<Fetched<Data>, "reload">>({
    data: null,
    failure: null,
  });
  const [reloads, setReloads] = useState(0);
  const reload = () => setReloads((count) => count + 1);

  // A plain effect would hold the request back until the next frame has been painted.
  useLayoutEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function run(): Promise<void> {
      const changes = await load().then(
        (data) => ({ data, failure: null }),
        (error) => ({ failure: errorMessage(error) }),
      );
      if (!isCurrent) return;
      setResult((before) => ({ ...before, ...changes }));
      const pause = refresh?.[document.hidden ? "hidden" : "visible"];
      if (pause) timer = setTimeout(run, pause);
    }
    const onReturn = () => refresh && !document.hidden && reload();
    void run();
    document.addEventListener("visibilitychange", onReturn);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", onReturn);
    };
  }, [key, reloads]);
  return { ...result, reload };
}
