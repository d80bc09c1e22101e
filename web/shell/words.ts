export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** So that a name written right to left does not turn the sentence round. */
export function isolated(name = ""): string {
  return `\u2068${name}\u2069`;
}

/** To the nearest of one unit: "3 hours". */
export function duration(ms: number): string {
  const seconds = Math.max(Math.round(ms / 1000), 1);
  if (seconds < 120) return counted(seconds, "second");
  if (seconds < 2 * 3600) return counted(Math.round(seconds / 60), "minute");
  if (seconds < 48 * 3600) return counted(Math.round(seconds / 3600), "hour");
  return counted(Math.round(seconds / 86_400), "day");
}

/** The time of day, with the date unless that is today. */
export function moment(at: number): string {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  const day = today ? {} : ({ day: "numeric", month: "short" } as const);
  return date.toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" });
}
