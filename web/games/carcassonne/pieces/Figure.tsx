import { pure } from "../../../ui/pure";
import { oval } from "../art/brush";
import type { FigureKind } from "../model/gameState";

const CLOAK = "M-3.5-4Q-8 0-9 11q9 3 18 0Q8 0 3.5-4Z";
const HEAD = oval(0, -7.5, 4.6);

/** SVG paths from back to front. A figure is about 24 units high. */
const PARTS: Record<FigureKind | "farmer", string[]> = {
  follower: [CLOAK, HEAD],
  farmer: [CLOAK, HEAD, "M-9-8.5q4-1.5 5.5-2Q0-16 3.5-10.5q1.5.5 5.5 2q-9 2.5-18 0Z"],
  big: ["M-4-6q-8 0-8.5 7l3 1-1.5 10q11 3 22 0L9.5 2l3-1Q12-6 4-6Z", oval(0, -10, 5.4)],
  abbot: [CLOAK, oval(0, -6.5, 4.2), "M-4.4-8Q-6-13 0-17.5 6-13 4.4-8Z"],
  builder: ["M8 5V-7H5.5v-4.5H14V-7h-3V5Z", "M-5-3.5h10L8 12H-8Z", oval(-0.5, -7.5, 4.4)],
  pig: ["M-11 2q0-8 9-8h5l3-3.5L8-4l2 3h3v5l-4 1.5L7 8v4H3V9h-6v3h-4V8q-4-2-4-6Z"],
};

/** Tells the seats apart without their colours. */
const EMBLEMS = [
  oval(0, 0, 3),
  "M-2.7-2.7h5.4v5.4h-5.4Z",
  "M0-3.6 3.6 2.8h-7.2Z",
  "M0-3.8 3.3 0 0 3.8-3.3 0Z",
  "M-1.1-3.4h2.2v2.3h2.3v2.2H1.1v2.3h-2.2V1.1h-2.3v-2.2h2.3Z",
  "M-3.3-3h6.6v2.1h-6.6Zm0 3.9h6.6V3h-6.6Z",
];

interface FigureProps {
  seat: number;
  kind: FigureKind;
  inField?: boolean;
}

/** For use within an SVG, about its origin. */
export const FigureShape = pure(({ seat, kind, inField }: FigureProps) => {
  const parts = PARTS[inField && kind === "follower" ? "farmer" : kind];
  return (
    <g class="land-figure" data-colour={seat}>
      <path class="land-figure-halo" d={parts.join("")} />
      {parts.map((part) => (
        <path key={part} d={part} />
      ))}
      <path
        class="land-figure-emblem"
        d={EMBLEMS[seat]}
        transform={kind === "pig" ? "translate(-1 1.5)" : "translate(0 5)"}
      />
    </g>
  );
});

export function Figure(props: FigureProps) {
  return (
    <svg class="land-icon" viewBox="-15 -17 30 32" aria-hidden="true">
      <FigureShape {...props} />
    </svg>
  );
}

export function SeatMark({ seat }: { seat: number }) {
  return <Figure seat={seat} kind="follower" />;
}
