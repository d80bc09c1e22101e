import "./list.css";
import { Link } from "../../../../app/router";
import { Icon } from "../../../../ui/Icon";
import { PieceIcon } from "../../icons/PieceIcon";
import { t } from "../locales";
import type { Lesson } from "./lesson";
import { LESSONS, pathOf } from "./lessons";
import { useProgress } from "./progress";

export const TICK = "m5 12.5 4.5 4.5L19 7.5";

/** The lessons, each with how far this browser has got. */
export function LessonList({ current }: { current?: Lesson }) {
  const progress = useProgress();
  const next = current ?? LESSONS.find((lesson) => progress.of(lesson).includes(false));
  return (
    <nav aria-label={t("Lessons")}>
      <ol class="trid-lessons">
        {LESSONS.map((lesson) => {
          const [solved, all] = [progress.of(lesson).filter(Boolean).length, lesson.steps.length];
          return (
            <li key={lesson.name} data-next={lesson === next || undefined}>
              <Link href={pathOf(lesson.name)} current={lesson === current}>
                <PieceIcon kind={lesson.icon} colour="white" />
                <b>{lesson.title}</b>
                {!current && <span class="hint">{lesson.summary}</span>}
                <span class="trid-progress" data-done={solved === all || undefined}>
                  {solved === all && <Icon path={TICK} />}
                  {solved === all ? t("Done") : t("{solved} of {all}", { solved, all })}
                </span>
              </Link>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
