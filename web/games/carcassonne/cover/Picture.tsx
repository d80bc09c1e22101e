export function Picture() {
  return <svg viewBox="0 0 320 160" aria-hidden="true" />;
}
