import type { Schemas } from "../../api/types";
import { formatNumber, formatSigned } from "../../i18n/format";
import type { DrillKind } from "./DrillScreen";
import { t } from "./locales";

interface ProgressProps {
  kind: DrillKind;
  next: Schemas["NextDrill"];
  /** The puzzle rating after the viewer's answer, if there has been one. */
  rating: number | undefined;
  theme: string | undefined;
  setTheme(theme: string): void;
}

/** How many drills are left, and for puzzles the rating and the choice of a theme. */
export function Progress({
  kind,
  next,
  rating = next.rating,
  theme = "",
  setTheme,
}: ProgressProps) {
  if (kind === "mistakes")
    return (
      <p class="hint">
        {t("New: {fresh}. Missed before, and back now: {due}. Only you can see them.", {
          fresh: formatNumber(next.fresh),
          due: formatNumber(next.due),
        })}
      </p>
    );
  const change = (rating ?? 0) - (next.rating ?? 0);
  return (
    <>
      <p class="drill-rating">
        {rating === undefined
          ? t("Log in or play a game to get a puzzle rating.")
          : t("Your puzzle rating: {rating}", {
              rating: `${rating}${change === 0 ? "" : ` (${formatSigned(change)})`}`,
            })}
      </p>
      {kind === "puzzles" && (
        <label class="field">
          {t("Theme")}
          <select value={theme} onChange={(event) => setTheme(event.currentTarget.value)}>
            <option value="">{t("All themes")}</option>
            {next.themes
              ?.filter(({ puzzles }) => puzzles > 0)
              .map(({ name, title, puzzles }) => (
                <option key={name} value={name}>
                  {title} ({formatNumber(puzzles)})
                </option>
              ))}
          </select>
        </label>
      )}
    </>
  );
}
