import type { ComponentChildren } from "preact";

const RED = "#b8271c";
const GREEN = "#17693a";
const BLUE = "#1b3a7a";

type Spot = readonly [x: number, y: number, colour: string];

const circles = (radius: number, ...spots: Spot[]) =>
  spots.map(([x, y, colour]) => (
    <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${radius / 6})`} stroke={colour}>
      <circle r="5.3" stroke-width="1.4" />
      <circle r="2.9" stroke-width="1.6" stroke-dasharray="0.1 2.18" />
      <circle r="0.4" stroke-width="1.4" />
    </g>
  ));

const bamboo = (...spots: Spot[]) =>
  spots.map(([x, y, colour]) => (
    <path
      key={`${x} ${y}`}
      d={`M${x - 1} ${y - 9}v18m2 0v-18m-3.5 0h5m-5 9h5m-5 9h5`}
      stroke={colour}
      stroke-width="2.2"
    />
  ));

/** A tile on an arc, `place` steps from its top. */
function Tile({ place, children }: { place: number; children: ComponentChildren }) {
  const top = place === 0 ? "translate(0 -8) scale(1.14)" : "";
  const shift = place + Math.sign(place) * 0.1;
  return (
    <g transform={`translate(160 520) rotate(${shift * 5.9}) translate(0 -444) ${top}`}>
      <rect x="-20" y="-19" width="44" height="58" rx="6" fill="#04160f" opacity="0.35" />
      <rect x="-21" y="-22" width="42" height="56" rx="5" fill="#d68f2a" />
      <rect x="-21" y="-25" width="42" height="56" rx="5" fill="#ddd3b8" />
      <rect x="-21" y="-28" width="42" height="56" rx="5" fill="#fdfaf0" />
      {children}
    </g>
  );
}

/** Two runs around a red dragon, above a riichi stick. */
export function Picture() {
  return (
    <svg
      viewBox="0 0 320 160"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <radialGradient id="mj-cloth" r="0.7">
        <stop offset="0.2" stop-color="#2d7d64" />
        <stop offset="1" stop-color="#174a3c" />
      </radialGradient>
      <rect width="320" height="160" fill="url(#mj-cloth)" />
      <Tile place={-3}>
        {circles(15, [0, 0, BLUE])}
        {circles(4.5, [0, 0, RED])}
      </Tile>
      <Tile place={-2}>{circles(9.5, [0, -11.5, GREEN], [0, 11.5, BLUE])}</Tile>
      <Tile place={-1}>{circles(7, [-9, -15, BLUE], [0, 0, RED], [9, 15, GREEN])}</Tile>
      <Tile place={1}>{bamboo([0, -12, GREEN], [-9, 12, GREEN], [9, 12, GREEN])}</Tile>
      <Tile place={2}>
        {bamboo([-8, -12, GREEN], [8, -12, GREEN], [-8, 12, GREEN], [8, 12, GREEN])}
      </Tile>
      <Tile place={3}>
        {bamboo(
          [-11, -12, GREEN],
          [11, -12, GREEN],
          [0, 0, RED],
          [-11, 12, GREEN],
          [11, 12, GREEN],
        )}
      </Tile>
      <Tile place={0}>
        <path d="m-13-9 3 14m-2-12 25-2-3 11-20 2" stroke={RED} stroke-width="3.6" />
        <path d="M-4-22q7-1 7 4L1 22q-1 3-2 0l-1-38z" fill={RED} />
      </Tile>
      <rect x="125" y="119" width="72" height="8" rx="3" fill="#04160f" opacity="0.35" />
      <rect x="124" y="117" width="72" height="7" rx="3" fill="#fdfaf0" />
      <circle cx="160" cy="120.5" r="2.2" fill={RED} />
    </svg>
  );
}
