import { useState } from "preact/hooks";
import { errorMessage } from "../../../api/client";
import { navigate } from "../../../app/router";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { analysisOfGame } from "../../analysis/paths";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import type { ShuffleCheck } from "../panel/useShuffleCheck";
import { PlayOn } from "../replay/PlayOn";
import type { Replay } from "../replay/replay";
import { useNextGame } from "../turn/nextGame";
import { toolButton, toolLink } from "./buttons";
import { endLine } from "./ending";
import { NextLevel } from "./NextLevel";
import { playAgain, Rematch } from "./Rematch";
import { StatusBar } from "./StatusBar";

const ICONS = {
  rematch: "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4",
  review: "M4 5v14h16M8 15l3.5-5 3 3L19 7",
  analyse: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13m5-1.5L20 20",
  playOn: "M7 4v16m0-6c0-4 11-1 11-8m-3 2 3-3 3 3",
  next: "M5 12h14m-5-5 5 5-5 5",
  list: "M9 7h10M9 12h10M9 17h10M5 7h.1M5 12h.1M5 17h.1",
  fresh: "M12 5v14M5 12h14",
};

interface EndStatusProps {
  table: LiveTable;
  replay: Replay;
  flashMessage: string | null;
  check: ShuffleCheck | null;
  explainCheck(): void;
}

/**
 * The result of a finished game and the buttons for what to do next. It does not change during the
 * replay, or the slider would move under the finger.
 */
export function EndStatus({ table, replay, flashMessage, check, explainCheck }: EndStatusProps) {
  const { state, rules, stream, game, info, showMessage } = table;
  const [playingOn, setPlayingOn] = useState(false);
  const nextGame = useNextGame(state);
  const { at, length, isPast } = replay;

  function playOn(): void {
    replay.autoplay.stop();
    if (isPast || state.cut_short) setPlayingOn(true);
    else showMessage(t("First step back to the position from which you want to play on."));
  }
  function analyse(): void {
    const seat = typeof replay.viewpoint === "number" ? replay.viewpoint : null;
    if (replay.viewpoint !== null && !isPast && !state.cut_short)
      showMessage(t("First step back to the position that you want to analyse."));
    else
      replay.countActions().then(
        (move) => navigate(analysisOfGame(state, move, seat)),
        (error) => showMessage(errorMessage(error)),
      );
  }
  const reviewed = typeof replay.viewpoint === "number" ? `?seat=${replay.viewpoint}` : "";
  const buttons = [
    state.may_rematch && !info.tournament && (
      <button
        key="Rematch"
        type="button"
        class="button tool"
        data-main
        onClick={() => playAgain(table)}
      >
        <Icon path={ICONS.rematch} />
        {t("Rematch")}
      </button>
    ),
    rules.reviews && toolLink(t("Review"), ICONS.review, `/t/${state.id}/review${reviewed}`),
    toolButton(t("Analyse"), ICONS.analyse, analyse),
    state.may_play_on &&
      toolButton(t("Play on from here"), ICONS.playOn, playOn, t("Play on [from here]")),
    info.tournament
      ? toolLink(t("Tournament"), ICONS.list, `/tournaments/${info.tournament}`)
      : state.imported
        ? toolLink(t("Your imports"), ICONS.list, "/imports")
        : nextGame
          ? toolLink(t("Next game"), ICONS.next, `/t/${nextGame}`)
          : toolLink(t("New game"), ICONS.fresh, "/"),
  ];
  const entry = game.log(stream.view)[at - 1];

  return (
    <>
      <StatusBar {...{ flashMessage, buttons }} line={endLine(state, stream.view, game)}>
        {info.rematch && <Rematch key={info.rematch} table={table} id={info.rematch} />}
        {!info.rematch && <NextLevel table={table} />}
        {check && (
          <button
            type="button"
            class="table-note table-check"
            data-verdict={check.verdict}
            onClick={explainCheck}
          >
            {check.summary}
          </button>
        )}
        <p class="unseen" role="status">
          {isPast && `${t("{at} of {length}", { at, length })}: ${entry?.text ?? t("the start")}`}
        </p>
      </StatusBar>
      {playingOn && (
        <Dialog title={t("Play on from here")} onClose={() => setPlayingOn(false)}>
          <PlayOn
            {...{ state, rules, game }}
            seat={replay.seat ?? game.toAct(replay.view)[0] ?? 0}
            countActions={replay.countActions}
          />
        </Dialog>
      )}
    </>
  );
}
