import type { State } from "../../api";

/** What an imported game's file says beside the play. */
export function Origin({ imported }: Pick<State, "imported">) {
  if (!imported) return null;
  return (
    <section aria-label="The file">
      <h3>Imported from {imported.format === "parlor" ? "a written record" : imported.format}</h3>
      <dl class="origin">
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
