/** The start of an imported game, from the seat that a Tenhou log's name gives as `tw=2`. */
export function replayPath(id: string, fileName: string): string {
  const seat = /(?:\b|_)tw=([0-3])/.exec(fileName)?.[1];
  return `/t/${id}#start${seat ? `/${seat}` : ""}`;
}
