// This is a drawing of its own, since the code that paints tiles is too large for the first page.

const INK = "#4a3524";
const STONE = "#e6dcc6";
const YELLOW = "#fad02c";
const ROOF = "#c9553a";
const ROADS = "M160 104v4q0 12-14 12H96Q56 120 56 92M160 104v4q0 12 14 12h34q20 0 28-12t24-12h64";
const RIVER = "M262-4c0 40 22 52 22 88s-24 44-24 80";
const WALL = "M124-4Q128 22 116 40T112 76Q124 102 160 102T208 76Q216 58 204 40T196-4";

type Spot = readonly [x: number, y: number, colour?: string];

const HOUSES: Spot[] = [
  [142, 10],
  [160, 6, "#667c9c"],
  [178, 12, "#d86f42"],
  [150, 26, "#d86f42"],
  [184, 30],
  [134, 38, "#667c9c"],
  [168, 28, "#b5452f"],
  [192, 50, "#d86f42"],
  [127, 56],
  [183, 66, "#b5452f"],
  [137, 72, "#d86f42"],
  [196, 70, "#667c9c"],
  [146, 86],
  [176, 85],
];
const TOWERS: Spot[] = [
  [122, 26],
  [198, 26],
  [109, 64],
  [211, 64],
  [128, 94],
  [192, 94],
];
const TREES: Spot[] = [
  [16, 44],
  [25, 52],
  [96, 38],
  [90, 92],
  [20, 100],
  [232, 44],
  [241, 54],
  [306, 50],
  [302, 120],
  [230, 132],
  [84, 142],
  [126, 140],
  [188, 144],
  [198, 138],
  [30, 140],
  [60, 16],
];

export function Picture() {
  return (
    <svg viewBox="0 0 320 160" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h320v160H0Z" fill="#9cc062" />
      <path d="M20 0h70v70H20ZM90 70h70v70H90ZM160 0h70v70h-70ZM230 70h70v70h-70Z" fill="#a6c76a" />
      <g fill="none" stroke-linejoin="round">
        <path d={RIVER} stroke="#d5d199" stroke-width="17" />
        <path d={RIVER} stroke="#62aedb" stroke-width="12" />
        <circle cx="56" cy="72" r="23" fill="#c2d585" stroke="#4b8539" stroke-width="2.5" />
        <path d={ROADS} stroke="#8f8552" stroke-width="8" />
        <path d={ROADS} stroke="#f5ecd2" stroke-width="6" />
        <path d="M273 91.5h21m-21 9h21" stroke="#8c7b62" stroke-width="2.5" />
        <path d={WALL} fill="#dcb26f" stroke="#54422f" stroke-width="7" />
        <path d={WALL} stroke={STONE} stroke-width="4.6" />
        <path d={WALL} stroke="#8c7b62" stroke-width="1.7" stroke-dasharray="2" />
        <path
          d="M20 0v160M90 0v160M160 0v160M230 0v160M300 0v160M0 70h320M0 140h320"
          stroke="#322d14"
          opacity="0.2"
        />
      </g>
      {TREES.map(([x, y]) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          <path d="M-.8 7V0H.8v7Z" fill={INK} />
          <path d="M-3 4a3.5 3.5 0 0 1-1-7 4 4 0 0 1 8 0 3.5 3.5 0 0 1-1 7Z" fill="#4b8539" />
          <circle cx="-1.3" cy="-2.5" r="2.2" fill="#6ba548" />
        </g>
      ))}
      <g stroke={INK} stroke-width="0.6" stroke-linejoin="round">
        {HOUSES.map(([x, y, roof = ROOF]) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
            <path d="M-7 5V-1l3-4 3 4h8v6ZM-1-1v6M-4 5V2" fill="#fbf1d9" />
            <path d="M-4-6h9l3 6h-9Z" fill={roof} />
          </g>
        ))}
        {TOWERS.map(([x, y]) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
            <path d="M-4.5-5v9q4.5 3 9 0v-9ZM0-1v3" fill={STONE} />
            <path d="M-6-5 0-14l6 9q-6 3-12 0Z" fill="#b5452f" />
          </g>
        ))}
        <path d="M151 108V93h3v2h2v-2h2.5v2h3v-2h2.5v2h2v-2h3v15Z" fill={STONE} />
        <path d="M156.5 108v-5a3.5 3.5 0 0 1 7 0v5Z" fill="#53392a" />
        <path d="M41 82V60h10v10h21v12ZM51 70v12M46 63v4M58 74v4M65 74v4" fill="#fbf1d9" />
        <path d="M39.5 60 46 48l6.5 12ZM51 63h19l4 8H51Z" fill={ROOF} />
      </g>
      <Follower at="160 62" colour="#d92f2a" sign="M-3 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0" />
      <Follower at="124 113" colour="#2563d9" sign="M-2.7 2.3h5.4v5.4h-5.4Z" />
      <Follower at="250 80" colour={YELLOW} sign="M0 1.4l3.6 6.4h-7.2Z" />
    </svg>
  );
}

function Follower({ at, colour, sign }: { at: string; colour: string; sign: string }) {
  const body = "M-2.6-3.7a4.6 4.6 0 1 1 5.2 0Q8-1 9 11q-9 3-18 0Q-8-1-2.6-3.7Z";
  return (
    <g transform={`translate(${at}) scale(1.15)`} stroke-linejoin="round">
      <path d={body} stroke="#fff" stroke-width="3.6" />
      <path d={body} fill={colour} stroke="#1d1812" stroke-width="0.9" />
      <path d={sign} fill={colour === YELLOW ? INK : "#fff"} />
    </g>
  );
}
