import "./move-list.css";
import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useRef } from "preact/hooks";
import type { GameModule, LogEntry } from "../../app/game";
import { pure } from "../../ui/pure";
import { useElementSize } from "../../ui/useElementSize";
import { t } from "./locales";
import type { Replay } from "./replay/replay";
import { FlipButton, StepButton } from "./StepButton";

/** The rounds within this many entries of the current one fill more than any screen. */
const NEAR_ENTRIES = 40;

interface MoveListProps {
  log: readonly LogEntry[];
  replay: Replay;
  game: GameModule;
  /** Null if the board cannot be turned. */
  flip: (() => void) | null;
  /** Shown between the list and the step buttons. */
  children: ComponentChildren;
}

export function MoveList({ log, replay, game, flip, children }: MoveListProps) {
  const { at, length, goTo } = replay;
  const list = useRef<HTMLOListElement>(null);
  const box = useElementSize(list);

  // Not scrollIntoView, which would also scroll a short screen away from the board.
  useEffect(() => {
    if (!list.current) return;
    const own = list.current.getBoundingClientRect();
    const current = list.current.querySelector("[aria-current]")?.getBoundingClientRect();
    if (!current) return list.current.scrollTo(0, 0);
    list.current.scrollBy({
      top: current.top - own.top - own.height / 2,
      left: current.left - own.left - own.width / 3,
    });
  }, [at, box]);

  useEffect(() => {
    // While the game goes on, a new move must not pull the focus along.
    if (!replay.isPast || !list.current?.contains(document.activeElement)) return;
    list.current.querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
  }, [at]);

  const latestGoTo = useRef(goTo);
  latestGoTo.current = goTo;
  const choose = useCallback((index: number) => latestGoTo.current(index), []);

  return (
    <section class="moves" aria-label={t("Moves")}>
      <h2 class="unseen">{t("Moves")}</h2>
      <ol ref={list} data-empty={t("No moves yet")}>
        <Rounds {...{ log, at, game, choose }} />
      </ol>
      {children}
      <div class="moves-steps">
        {flip && <FlipButton flip={flip} />}
        <StepButton
          label={t("Start [of the game]")}
          icon="M7 6v12M17 6l-6 6 6 6"
          go={at > 0 && (() => goTo(0))}
          far
        />
        <StepButton
          label={t("Previous move")}
          icon="m15 6-6 6 6 6"
          go={at > 0 && (() => goTo(at - 1))}
        />
        <StepButton
          label={t("Next move")}
          icon="m9 6 6 6-6 6"
          go={at < length && (() => goTo(at + 1))}
        />
        <StepButton
          label={t("End [of the game]")}
          icon="M17 6v12M7 6l6 6-6 6"
          go={at < length && (() => goTo(length))}
          far
        />
      </div>
    </section>
  );
}

interface RoundsProps extends Pick<MoveListProps, "log" | "game"> {
  at: number;
  choose(index: number): void;
}

const Rounds = pure(({ log, at, game, choose }: RoundsProps) => {
  const rounds: { first: number; entries: LogEntry[] }[] = [];
  log.forEach((entry, before) => {
    if (entry.round !== log[before - 1]?.round) rounds.push({ first: before + 1, entries: [] });
    rounds.at(-1)?.entries.push(entry);
  });
  return rounds.map(({ first, entries }) => {
    const ifOwn = (index: number) =>
      index >= first && index < first + entries.length ? index : null;
    // The list is one stop for Tab, and the arrows go through it.
    const tabStop = ifOwn(Math.max(at, 1));
    const isFar = at < first - NEAR_ENTRIES || at > first + entries.length + NEAR_ENTRIES;
    return (
      <Round
        key={first}
        {...{ first, entries, game, choose, tabStop, isFar }}
        current={ifOwn(at)}
      />
    );
  });
});

interface RoundProps extends Pick<RoundsProps, "game" | "choose"> {
  /** The index of its first entry in the log, counted from 1. */
  first: number;
  entries: readonly LogEntry[];
  current: number | null;
  tabStop: number | null;
  isFar: boolean;
}

const Round = pure(({ first, entries, current, tabStop, isFar, game, choose }: RoundProps) => (
  <li
    data-far={isFar || undefined}
    style={{ "--rows": game.seating === "across" ? 1 : entries.length }}
  >
    <span class="moves-round">{entries[0]?.round}</span>
    {entries.map((entry, place) => (
      <EntryButton
        key={first + place}
        {...{ entry, game, choose }}
        index={first + place}
        isCurrent={first + place === current}
        isTabStop={first + place === tabStop}
      />
    ))}
  </li>
));

interface EntryButtonProps extends Pick<RoundsProps, "game" | "choose"> {
  entry: LogEntry;
  index: number;
  isCurrent: boolean;
  isTabStop: boolean;
}

const EntryButton = pure((props: EntryButtonProps) => {
  const { entry, index, game, choose, isCurrent, isTabStop } = props;
  const { seat, text, brief, picture } = entry;
  return (
    <button
      type="button"
      data-seat={seat ?? "none"}
      aria-current={isCurrent ? "step" : undefined}
      title={brief && text}
      tabIndex={isTabStop ? 0 : -1}
      onClick={() => choose(index)}
    >
      {game.seating === "around" && seat !== null && (
        <span class="moves-picture">
          <game.SeatMark seat={seat} />
        </span>
      )}
      {picture && (
        <span class="moves-picture" aria-hidden="true">
          {picture}
        </span>
      )}
      {brief && <span aria-hidden="true">{brief}</span>}
      {brief ? <span class="unseen">{text}</span> : text}
    </button>
  );
});
