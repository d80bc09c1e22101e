/** The analysis board at a position of a finished game. `move` counts the actions before it. */
export function analysisOfGame(
  { id, game }: { id: string; game: string },
  move: number,
  seat: number | null,
): string {
  return `/analysis/${game}?from=${id}&move=${move}${seat === null ? "" : `&seat=${seat}`}`;
}
