import { Link } from "../../../app/router";
import { Icon } from "../../../ui/Icon";

export function button(label: string, onClick: () => void, style = "") {
  return (
    <button key={label} type="button" class={`button ${style}`} onClick={onClick}>
      {label}
    </button>
  );
}

/** A small button with an icon. The visible `caption` must be a part of the label. */
export function toolButton(label: string, icon: string, onClick: () => void, caption = label) {
  return (
    <button key={label} type="button" class="button tool" aria-label={label} onClick={onClick}>
      <Icon path={icon} />
      {caption}
    </button>
  );
}

export function toolLink(label: string, icon: string, href: string) {
  return (
    <Link key={label} href={href} class="button tool">
      <Icon path={icon} />
      {label}
    </Link>
  );
}
