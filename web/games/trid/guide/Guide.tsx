import "./guide.css";
import type { GuideProps } from "../../../app/cover";
import { useTitle } from "../../../app/router";
import { LessonList } from "./lessons/LessonList";
import { LessonPage } from "./lessons/LessonPage";
import { LESSONS } from "./lessons/lessons";
import { t } from "./locales";
import { Topics } from "./Topics";

export function Guide({ rules, rest }: GuideProps) {
  const lesson = LESSONS.find(({ name }) => rest === `lessons/${name}`);
  useTitle(`${rules.title}: ${lesson?.title ?? t("Rules")}`);
  if (lesson) return <LessonPage key={lesson.name} {...{ rules, lesson }} />;
  return (
    <>
      {!["", "lessons"].includes(rest) && (
        <p class="failure">{t("There is no such lesson. Choose one of these.")}</p>
      )}
      <section class="card trid-course">
        <div>
          <h2>{t("Learn by playing")}</h2>
          <p class="hint">
            {t(
              "Five short lessons on the real board. They take about ten minutes, and need no account.",
            )}
          </p>
        </div>
        <LessonList />
      </section>
      <Topics />
    </>
  );
}
