/** A line icon, 24 units square. It is hidden from screen readers, so its button needs a label. */
export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export const CROSS = "m6 6 12 12M18 6 6 18";

interface IconButtonProps {
  path: string;
  label: string;
  onClick(): void;
}

export function IconButton({ path, label, onClick }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} onClick={onClick}>
      <Icon path={path} />
    </button>
  );
}
