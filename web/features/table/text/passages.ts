import type { TableState } from "../../../api/types";
import { useFetch } from "../../../api/useFetch";
import type { View } from "../../../api/view";
import type { LogEntry } from "../../../app/game";
import type { Listener, Passage } from "../../../app/speech";
import { foldForSearch } from "../../../i18n/format";
import { clockDisplay } from "../clock/display";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import { nameOf } from "../seats";
import { seatInfoOf } from "../tableInfo";

const LATEST_MOVES = 6;
/** A search's answer is cut after this many lines of a passage. */
const LONGEST_ANSWER = 40;

export function listenerAt(state: TableState, seat: number | null): Listener {
  const names = state.seats.map((one) => nameOf(state, one.seat));
  return { seat, options: state.options, names, actions: state.prompt?.actions };
}

/** Describes a view: the game's own passages, and then the latest moves. */
export function usePassages(
  { state, game }: Pick<LiveTable, "state" | "game">,
  view: View,
  seat: number | null,
): { passages: Passage[]; isLoading: boolean } {
  const listener = listenerAt(state, seat);
  const { fetchDescription } = game.speech;
  const { data, failure } = useFetch(
    async () => ({ view, passages: await fetchDescription?.(view, listener) }),
    fetchDescription && view,
  );
  // The last view's passages stay until the next have come, so that a reader keeps their place.
  const fetched = failure ? undefined : data?.passages;
  const latest = game.log(view).slice(-LATEST_MOVES).reverse();
  const lineOf = ({ seat, text }: LogEntry) =>
    seat === null || game.seating === "within" ? text : `${nameOf(state, seat)}: ${text}`;
  const passages = [
    ...(fetched ?? game.speech.describe(view, listener)),
    { heading: t("Latest moves"), lines: latest.map(lineOf) },
  ].filter(({ lines }) => lines.length > 0);
  return { passages, isLoading: !!fetchDescription && !failure && data?.view !== view };
}

/** The clocks as they stand at this instant. */
export function clocksOf({ state, stream, info }: LiveTable): Passage {
  const now = info.pausedAt ?? stream.serverTimeOffset + performance.now();
  const clock = state.status === "playing" ? state.clock : null;
  const lines = state.seats.flatMap(({ seat }) => {
    const display = clock && clockDisplay(clock, seatInfoOf(stream.view, seat), now);
    if (!display) return [];
    return `${nameOf(state, seat)}: ${display.time}${display.reserve ? ` + ${display.reserve}` : ""}`;
  });
  return { heading: t("Clocks"), lines: lines.length > 0 ? lines : [t("No clock is running.")] };
}

/** Finds the passages whose heading contains the words, or else the single lines that do. */
export function lookUp(words: string, passages: readonly Passage[]): string {
  const sought = patternOf(plain(words));
  const has = (text: string) => sought.test(plain(text));
  const whole = passages.filter(({ heading }) => has(heading));
  const found =
    whole.length > 0
      ? whole
      : passages.map(({ heading, lines }) => ({ heading, lines: lines.filter(has) }));
  const matches = found
    .filter(({ lines }) => lines.length > 0)
    .map(({ heading, lines }) => {
      const cut = lines.length > LONGEST_ANSWER ? ["…"] : [];
      return `${heading}: ${[...lines.slice(0, LONGEST_ANSWER), ...cut].join("; ")}`;
    });
  return matches.join("\n") || t("Nothing at the table matches “{words}”.", { words });
}

/** A number matches only as a whole: 1 is not in 12 or -1. */
function patternOf(words: string): RegExp {
  const literal = words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const before = /^\d/.test(words) ? "(^|[^-\\d])" : "";
  return new RegExp(`${before}${literal}${/\d$/.test(words) ? "(?!\\d)" : ""}`);
}

function plain(text: string): string {
  return foldForSearch(text).replaceAll("−", "-").replaceAll(",", "");
}
