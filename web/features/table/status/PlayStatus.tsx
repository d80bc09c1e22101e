import { useState } from "preact/hooks";
import { Link } from "../../../app/router";
import { loginPath, useSession } from "../../../app/session";
import { maySend } from "../api";
import { Countdown, SeatClock } from "../clock/SeatClock";
import { useTimeReached } from "../clock/serverTime";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import type { Plan } from "../plan/plan";
import type { Replay } from "../replay/replay";
import { nameOf, sharesDevice } from "../seats";
import type { Draft } from "../turn/draft";
import { MailWarning } from "../turn/MailNote";
import { useNextGame } from "../turn/nextGame";
import { button } from "./buttons";
import { Confirmation } from "./Confirmation";
import { PlayerButtons } from "./PlayerButtons";
import { StatusBar } from "./StatusBar";
import { playLine, type StatusLine } from "./statusLine";

interface PlayStatusProps {
  table: LiveTable;
  replay: Replay;
  draft: Draft;
  /** Whether the viewer confirms moves, and so also confirms an offer of a draw. */
  confirmsMoves: boolean;
  plan: Plan;
  flashMessage: string | null;
}

/** The status line of a game in progress, with the viewer's buttons. */
export function PlayStatus(props: PlayStatusProps) {
  const { table, replay, draft, confirmsMoves, plan, flashMessage } = props;
  const { me } = useSession();
  const { state, stream, game, info, command } = table;
  const [asking, ask] = useState<"resign" | "offer_draw" | "cancel" | null>(null);
  const late = useTimeReached(info.claimFrom);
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
    if (asking === null) return playLine(table, late);
    if (asking === "cancel")
      return { headline: t("End this game?"), detail: t("It has no result.") };
    if (asking === "offer_draw") return { headline: t("Offer a draw?"), detail: null };
    const detail =
      state.seats.length > 2 ? t("A bot finishes the game for you") : t("You lose the game");
    const name = nameOf(state, state.seat ?? 0);
    return {
      headline: sharesDevice(state) ? t("Resign for {name}?", { name }) : t("Resign?"),
      detail,
    };
  }

  function buttons() {
    if (replay.isPast)
      return button(t("Back to live"), () => replay.goTo(replay.length), "primary");
    if (asking === "cancel") {
      const yes = { label: t("Yes, end it"), onClick: () => answer(true) };
      return (
        <Confirmation
          yes={yes}
          no={{ label: t("Play on"), onClick: () => answer(false) }}
          isIrreversible
        />
      );
    }
    if (maySend(state, "cancel") && !maySend(state, "resign"))
      return button(t("End the game"), () => ask("cancel"));
    if (state.seat === null) return <span class="table-watching">{t("You are watching")}</span>;
    if (draft.action !== null) {
      const yes = { label: t("Confirm"), onClick: draft.confirm };
      return (
        <Confirmation key="move" yes={yes} no={{ label: t("Cancel"), onClick: draft.cancel }} />
      );
    }
    if (asking !== null) {
      const resigns = asking === "resign";
      const yes = {
        label: resigns ? t("Yes, resign") : t("Offer draw"),
        onClick: () => answer(true),
      };
      const no = { label: t("Play on"), onClick: () => answer(false) };
      return <Confirmation key={asking} {...{ yes, no }} isIrreversible={resigns} />;
    }
    return (
      <PlayerButtons
        {...{ table, late, nextGame }}
        resign={() => ask("resign")}
        cancel={() => ask("cancel")}
        plan={plan.isPossible ? plan.showList : null}
        offerDraw={() => (confirmsMoves ? ask : command)("offer_draw")}
      />
    );
  }

  return (
    <StatusBar
      flashMessage={flashMessage}
      line={line()}
      mine={state.prompt !== null && stream.pending === null}
      buttons={buttons()}
      // With the seating `across`, the viewer's clock is next to the status line already.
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
      {!me && (
        <p class="table-note">
          <Link href={loginPath()}>{t("Is this your game? Log in")}</Link>
        </p>
      )}
      <MailWarning state={state} />
    </StatusBar>
  );
}
