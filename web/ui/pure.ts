import { Component, type ComponentType, type FunctionComponent, h } from "preact";

/**
 * A component that is redrawn with its parent only if one of its props has changed, where arrays are
 * compared by their items. The `memo` of preact/compat would bring React's behaviour to the whole page.
 */
export function pure<Props extends object>(Inner: FunctionComponent<Props>): ComponentType<Props> {
  return class extends Component<Props> {
    shouldComponentUpdate(next: Props): boolean {
      const names = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
      return names.some((name) => !isSame(next[name], this.props[name]));
    }

    render() {
      return h(Inner, this.props);
    }
  };
}

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!Array.isArray(one) || !Array.isArray(other)) return false;
  return one.length === other.length && one.every((item, index) => item === other[index]);
}
