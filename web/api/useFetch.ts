import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./client";

interface Asked<Answer> {
  /** The latest answer, which stays while another is on its way or has failed. */
  answer: Answer | null;
  failure: string | null;
  again(): void;
}

interface Refresh {
  seen: number;
  /** While the tab is hidden; never, without it. */
  hidden?: number;
}

/** Asks at once, whenever `key` changes, and with `refresh` every so many milliseconds. */
export function useAnswer<Answer>(
  ask: () => Promise<Answer>,
  key: unknown,
  refresh?: Refresh,
): Asked<Answer> {
  const [known, setKnown] = useState<Omit<Asked<Answer>, "again">>({ answer: null, failure: null });
  const [round, setRound] = useState(0);
  const again = () => setRound((count) => count + 1);

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function run(): Promise<void> {
      const news = await ask().then(
        (answer) => ({ answer, failure: null }),
        (error) => ({ failure: messageOf(error) }),
      );
      if (!wanted) return;
      setKnown((before) => ({ ...before, ...news }));
      const pause = refresh?.[document.hidden ? "hidden" : "seen"];
      if (pause) timer = setTimeout(run, pause);
    }
    const onReturn = () => refresh && !document.hidden && again();
    void run();
    document.addEventListener("visibilitychange", onReturn);
    return () => {
      wanted = false;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", onReturn);
    };
  }, [key, round]);
  return { ...known, again };
}
