import { Link } from "../../app/router";
import { useSession } from "../../app/session";
import { t } from "./locales";

/** Links to each game's puzzle of the day. The boards themselves would slow the front page. */
export function DailyPuzzles() {
  const games = useSession().games.filter(({ puzzles }) => puzzles);
  if (games.length === 0) return null;
  return (
    <section class="card daily-puzzles" aria-label={t("Puzzle of the day")}>
      <h2>{t("Puzzle of the day")}</h2>
      <div class="button-row">
        {games.map(({ name, title }) => (
          <Link key={name} href={`/study/daily/${name}`} class="button">
            {title}
          </Link>
        ))}
      </div>
    </section>
  );
}
