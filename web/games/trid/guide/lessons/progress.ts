import { usePreference } from "../../../../ui/preferences";
import type { Lesson } from "./lesson";

/** The steps that have been solved in this browser. */
export function useProgress() {
  const [kept, keep] = usePreference("trid.lessons");
  const solved = new Set(kept?.split(" "));
  const keyOf = ({ name }: Lesson, step: number) => `${name}:${step + 1}`;
  return {
    of: (lesson: Lesson) => lesson.steps.map((_, step) => solved.has(keyOf(lesson, step))),
    note: (lesson: Lesson, step: number) => keep([...solved.add(keyOf(lesson, step))].join(" ")),
  };
}
