import { Drawing } from "./Drawing";

const PIECES = "Ra1QL1 Ke0KL1 Pd2W Bd4W Qc3N Nd5N nc5B qd6B ra9QL6 ke9KL6";
const PROJECTION = { slant: 5.5, depth: 3.3, rise: 14, piece: 22 };

export function Picture() {
  return (
    <svg viewBox="0 0 320 160" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <radialGradient id="trid-cover-glow" r="0.75">
        <stop stop-color="#a9c3cf" />
        <stop offset="1" stop-color="#4d7086" />
      </radialGradient>
      <rect width="320" height="160" fill="url(#trid-cover-glow)" />
      <g transform="translate(72 113)">
        <Drawing pieces={PIECES} projection={PROJECTION} />
      </g>
    </svg>
  );
}
