const CARDS = [
  { face: "4", ink: "#28231c", turn: -16 },
  { face: "6", ink: "#b3261e", turn: 16 },
  { face: "7", ink: "#8a5a00", turn: 0 },
];

export function Picture() {
  return (
    <svg viewBox="0 0 200 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="200" height="100" fill="#23594b" />
      {CARDS.map(({ face, ink, turn }) => (
        <g key={face} transform={`rotate(${turn} 100 170)`}>
          <rect x="80" y="20" width="40" height="56" rx="5" fill="#fffdf8" stroke={ink} />
          <text x="100" y="58" font-size="28" text-anchor="middle" fill={ink}>
            {face}
          </text>
        </g>
      ))}
    </svg>
  );
}
