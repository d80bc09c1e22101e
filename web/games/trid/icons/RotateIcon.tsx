export function RotateIcon() {
  return (
    <svg
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2.2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d="M5.3 10a7 7 0 0 1 12.7-1.5M18.7 4.5V9h-4.5M18.7 14A7 7 0 0 1 6 15.5M5.3 19.5V15h4.5" />
    </svg>
  );
}
