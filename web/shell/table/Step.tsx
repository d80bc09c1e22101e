import { Icon } from "../Icon";

/** A `far` step is left out where room is short. */
export function Step(props: {
  label: string;
  icon: string;
  go: (() => void) | false;
  far?: boolean;
}) {
  return (
    <button
      type="button"
      title={props.label}
      aria-label={props.label}
      data-far={props.far}
      disabled={!props.go}
      onClick={props.go || undefined}
    >
      <Icon path={props.icon} />
    </button>
  );
}
