import { Drawing } from "./Drawing";

const MEN = "Rz0QL1 Ke0KL1 Pd1KL1 Pb2W Bd3W Qb4N Nd5N nb6B pd7B qc8B ra9QL6 kd9KL6";

export function Picture() {
  return (
    <svg viewBox="0 0 320 160" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <radialGradient id="trid-cover-glow" r="0.75">
        <stop stop-color="#a9c3cf" />
        <stop offset="1" stop-color="#4d7086" />
      </radialGradient>
      <rect width="320" height="160" fill="url(#trid-cover-glow)" />
      <Drawing men={MEN} />
    </svg>
  );
}
