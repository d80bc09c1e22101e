import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../keys";
import { t } from "../phrases";
import { useHasCome } from "../time";
import { button } from "./buttons";
import { Commands } from "./Commands";
import { Countdown, SeatClock } from "./clock/SeatClock";
import type { Replay } from "./replay/replay";
import { StatusBar } from "./StatusBar";
import type { Sitting } from "./sitting";
import { playLine, type StatusLine } from "./status";
import type { Draft } from "./turn/draft";
import { MailWarning } from "./turn/MailNote";
import { useNextGame } from "./turn/nextGame";

interface PlayStatusProps {
  sitting: Sitting;
  replay: Replay;
  draft: Draft;
  saying: string | null;
}

/** The status line of a game that goes on, with what the viewer can do about it. */
export function PlayStatus({ sitting, replay, draft, saying }: PlayStatusProps) {
  const { state, live, game, affairs, command } = sitting;
  const [resigning, setResigning] = useState(false);
  const late = useHasCome(affairs.claimFrom);
  const nextGame = useNextGame(state);

  function resign(): void {
    setResigning(false);
    command("resign");
  }

  function line(): StatusLine {
    if (draft.action !== null) {
      const detail = game.commentary.describe(draft.action, live.view);
      return { headline: t("Confirm your move"), detail };
    }
    if (!resigning) return playLine(sitting, late);
    const detail =
      state.seats.length > 2 ? t("A bot finishes the game for you") : t("You lose the game");
    return { headline: t("Resign?"), detail };
  }

  function buttons() {
    if (replay.looksBack)
      return button(t("Back to live"), () => replay.goTo(replay.length), "primary");
    if (state.seat === null) return <span class="table-watching">{t("You are watching")}</span>;
    if (draft.action !== null) return <Confirmation draft={draft} />;
    if (resigning)
      return [
        button(t("Yes, resign"), resign, "danger"),
        button(t("Play on"), () => setResigning(false)),
      ];
    return <Commands {...{ sitting, late, nextGame }} resign={() => setResigning(true)} />;
  }

  return (
    <StatusBar
      saying={saying}
      line={line()}
      mine={state.prompt !== null && live.pending === null}
      buttons={buttons()}
      // Such a board has little room by the names, and the line lies next to the viewer's hand.
      clock={game.seating === "within" && state.seat !== null && <SeatClock seat={state.seat} />}
    >
      {affairs.resumesAt !== null && (
        <p class="table-note">
          <span>
            {t.rich("The game goes on in {time} at the latest.", {
              time: <Countdown until={affairs.resumesAt} />,
            })}
          </span>
        </p>
      )}
      <MailWarning state={state} />
    </StatusBar>
  );
}

/** It takes the focus, so that Enter confirms, and gives it back to the board. */
function Confirmation({ draft }: { draft: Draft }) {
  const confirm = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    confirm.current?.focus({ preventScroll: true });
    return () => {
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, []);
  useKeys({ Escape: true }, draft.cancel, "first");
  return (
    <>
      {button(t("Cancel"), draft.cancel)}
      <button
        ref={confirm}
        type="button"
        class="button primary"
        onClick={draft.confirm}
        // The key that chose the move may still be down.
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      >
        {t("Confirm")}
      </button>
    </>
  );
}
