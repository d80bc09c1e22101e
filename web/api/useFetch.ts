import { useEffect, useState } from "preact/hooks";
import { errorMessage } from "./client";

interface Fetched<Answer> {
  /** The latest answer, which stays while another is on its way or has failed. */
  data: Answer | null;
  failure: string | null;
  reload(): void;
}

interface Refresh {
  seen: number;
  /** While the tab is hidden; never, without it. */
  hidden?: number;
}

/** Asks at once, whenever `key` changes, and with `refresh` every so many milliseconds. */
export function useFetch<Answer>(
  ask: () => Promise<Answer>,
  key: unknown,
  refresh?: Refresh,
): Fetched<Answer> {
  const [known, setKnown] = useState<Omit<Fetched<Answer>, "reload">>({
    data: null,
    failure: null,
  });
  const [round, setRound] = useState(0);
  const reload = () => setRound((count) => count + 1);

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function run(): Promise<void> {
      const news = await ask().then(
        (data) => ({ data, failure: null }),
        (error) => ({ failure: errorMessage(error) }),
      );
      if (!wanted) return;
      setKnown((before) => ({ ...before, ...news }));
      const pause = refresh?.[document.hidden ? "hidden" : "seen"];
      if (pause) timer = setTimeout(run, pause);
    }
    const onReturn = () => refresh && !document.hidden && reload();
    void run();
    document.addEventListener("visibilitychange", onReturn);
    return () => {
      wanted = false;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", onReturn);
    };
  }, [key, round]);
  return { ...known, reload };
}
