import { useEffect, useState } from "preact/hooks";

const STEP_MS = 1200;
/** An entry that scores takes longer to read than a move. */
const SCORING_MS = 5000;
const SPEEDS = [1, 2, 4, 0.5];

export interface Autoplay {
  playing: boolean;
  speed: number;
  /** At the end, it starts from the beginning. */
  toggle(): void;
  stop(): void;
  changeSpeed(): void;
}

interface Progress {
  at: number;
  length: number;
  /** Whether the entry's view has loaded, and whether the entry scores. */
  shown: boolean;
  scores: boolean;
}

export function useAutoplay(progress: Progress, goTo: (entry: number) => void): Autoplay {
  const { at, length, shown, scores } = progress;
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);

  useEffect(() => {
    if (!playing || !shown) return;
    if (at >= length) return setPlaying(false);
    const timer = setTimeout(() => goTo(at + 1), (scores ? SCORING_MS : STEP_MS) / speed);
    return () => clearTimeout(timer);
  }, [playing, shown, at, length, speed, goTo]);

  function toggle(): void {
    if (!playing && at >= length) goTo(0);
    setPlaying(!playing);
  }
  return {
    playing,
    speed,
    toggle,
    stop: () => setPlaying(false),
    changeSpeed: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1),
  };
}
