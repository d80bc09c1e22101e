import "./move-list.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameModule, LogEntry } from "../../app/game";
import { useElementSize } from "../../ui/useElementSize";
import { t } from "./locales";
import type { Replay } from "./replay/replay";
import { FlipButton, StepButton } from "./StepButton";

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
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({
      top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2,
      left: (current?.offsetLeft ?? 0) - list.current.clientWidth / 3,
    });
  }, [at, box]);

  useEffect(() => {
    // While the game goes on, a new move must not pull the focus along.
    if (!replay.isPast || !list.current?.contains(document.activeElement)) return;
    list.current.querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
  }, [at]);

  const rounds = new Map<number, (LogEntry & { index: number })[]>();
  log.forEach((entry, index) => {
    rounds.set(entry.round, [...(rounds.get(entry.round) ?? []), { ...entry, index: index + 1 }]);
  });

  return (
    <section class="moves" aria-label={t("Moves")}>
      <h2 class="unseen">{t("Moves")}</h2>
      <ol ref={list} data-empty={t("No moves yet")}>
        {[...rounds].map(([round, entries]) => (
          <li key={round}>
            <span class="moves-round">{round}</span>
            {entries.map(({ index, seat, text, brief, picture }) => (
              <button
                key={index}
                type="button"
                data-seat={seat ?? "none"}
                aria-current={index === at ? "step" : undefined}
                title={brief && text}
                // The list is one stop for Tab, and the arrows go through it.
                tabIndex={index === Math.max(at, 1) ? 0 : -1}
                onClick={() => goTo(index)}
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
            ))}
          </li>
        ))}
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
