import type { TableState } from "../../../api/types";
import { t } from "../locales";

/** The format and the tags of an imported game's file. */
export function ImportTags({ imported }: Pick<TableState, "imported">) {
  if (!imported) return null;
  return (
    <section aria-label={t("The file")}>
      <h3>
        {imported.format === "parlor"
          ? t("Imported from a written record")
          : t.rich("Imported from {format}", { format: <bdi>{imported.format}</bdi> })}
      </h3>
      <dl class="origin" translate={false}>
        {Object.entries(imported.tags).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
