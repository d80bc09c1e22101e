import { useState } from "preact/hooks";
import { t } from "../../../i18n/locales";
import { Countdown, SeatClock } from "../clock/SeatClock";
import { useHasCome } from "../clock/serverTime";
import type { LiveTable } from "../liveTable";
import type { Replay } from "../replay/replay";
import { seatInfoOf } from "../tableInfo";
import type { Draft } from "../turn/draft";
import { MailWarning } from "../turn/MailNote";
import { useNextGame } from "../turn/nextGame";
import { button } from "./buttons";
import { Question } from "./Confirmation";
import { Commands } from "./PlayerButtons";
import { StatusBar } from "./StatusBar";
import { playLine, type StatusLine } from "./statusLine";

interface PlayStatusProps {
  sitting: LiveTable;
  replay: Replay;
  draft: Draft;
  /** Whether the viewer wants to be asked before a draw is offered too. */
  careful: boolean;
  saying: string | null;
}

/** The status line of a game that goes on, with what the viewer can do about it. */
export function PlayStatus({ sitting, replay, draft, careful, saying }: PlayStatusProps) {
  const { state, stream, game, info, command } = sitting;
  const [asking, ask] = useState<"resign" | "offer_draw" | "cancel" | null>(null);
  const late = useHasCome(info.claimFrom);
  const nextGame = useNextGame(state);

  function answer(yes: boolean): void {
    ask(null);
    if (yes && asking) command(asking);
  }

  function line(): StatusLine {
    if (draft.action !== null) {
      const detail = game.commentary.describe(draft.action, stream.view);
      return { headline: t("Confirm your move"), detail };
    }
    if (asking === null) return playLine(sitting, late);
    if (asking === "cancel")
      return { headline: t("End this game?"), detail: t("It has no result.") };
    if (asking === "offer_draw") return { headline: t("Offer a draw?"), detail: null };
    const detail =
      state.seats.length > 2 ? t("A bot finishes the game for you") : t("You lose the game");
    return { headline: t("Resign?"), detail };
  }

  function buttons() {
    if (replay.isPast)
      return button(t("Back to live"), () => replay.goTo(replay.length), "primary");
    if (asking === "cancel") {
      const yes = { label: t("Yes, end it"), give: () => answer(true) };
      return <Question yes={yes} no={{ label: t("Play on"), give: () => answer(false) }} grave />;
    }
    if (hostMayEnd(sitting)) return button(t("End the game"), () => ask("cancel"));
    if (state.seat === null) return <span class="table-watching">{t("You are watching")}</span>;
    if (draft.action !== null) {
      const yes = { label: t("Confirm"), give: draft.confirm };
      return <Question key="move" yes={yes} no={{ label: t("Cancel"), give: draft.cancel }} />;
    }
    if (asking !== null) {
      const resigns = asking === "resign";
      const yes = { label: resigns ? t("Yes, resign") : t("Offer draw"), give: () => answer(true) };
      const no = { label: t("Play on"), give: () => answer(false) };
      return <Question key={asking} {...{ yes, no }} grave={resigns} />;
    }
    return (
      <Commands
        {...{ sitting, late, nextGame }}
        resign={() => ask("resign")}
        offerDraw={() => (careful ? ask : command)("offer_draw")}
      />
    );
  }

  return (
    <StatusBar
      saying={saying}
      line={line()}
      mine={state.prompt !== null && stream.pending === null}
      buttons={buttons()}
      // Across a board, the viewer's own clock stands next to the line already.
      clock={game.seating !== "across" && state.seat !== null && <SeatClock seat={state.seat} />}
    >
      {info.resumesAt !== null && (
        <p class="table-note">
          <span>
            {t.rich("The game goes on in {time} at the latest.", {
              time: <Countdown until={info.resumesAt} />,
            })}
          </span>
        </p>
      )}
      <MailWarning state={state} />
    </StatusBar>
  );
}

/** Whether to offer `cancel`; see "Seats" in docs/club.md. */
function hostMayEnd({ state, stream }: LiveTable): boolean {
  const people = state.seats.filter(({ bot }) => bot === null);
  if (!state.host || (state.rated && people.length > 0)) return false;
  return (
    state.seat === null ||
    people.every(({ seat }) => seatInfoOf(stream.view, seat).absent === "resigned")
  );
}
