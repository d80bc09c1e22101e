import "./key-list.css";

export interface Shortcut {
  keys: readonly string[];
  description: string;
}

/** Entries that are false are left out. */
export function KeyList({ shortcuts }: { shortcuts: readonly (Shortcut | false)[] }) {
  return (
    <dl class="keys">
      {shortcuts
        .filter((shortcut) => shortcut !== false)
        .map(({ keys, description }) => (
          <div key={description}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{description}</dd>
          </div>
        ))}
    </dl>
  );
}
