import { useState } from "preact/hooks";
import { Dialog } from "../Dialog";
import { Icon } from "../Icon";
import { t } from "../phrases";
import { ShareLink } from "../ShareLink";
import { tool, toolLink } from "./buttons";
import type { ShuffleCheck } from "./panel/check";
import { playAgain, Rematch } from "./Rematch";
import { PlayOn } from "./replay/PlayOn";
import type { Replay } from "./replay/replay";
import { StatusBar } from "./StatusBar";
import type { Sitting } from "./sitting";
import { endLine, wasCutShort } from "./status";
import { useNextGame } from "./turn/nextGame";

const ICONS = {
  rematch: "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4",
  review: "M4 5v14h16M8 15l3.5-5 3 3L19 7",
  playOn: "M7 4v16m0-6c0-4 11-1 11-8m-3 2 3-3 3 3",
  link: "m9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13m-4 4-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  next: "M5 12h14m-5-5 5 5-5 5",
  list: "M9 7h10M9 12h10M9 17h10M5 7h.1M5 12h.1M5 17h.1",
  fresh: "M12 5v14M5 12h14",
};

interface EndStatusProps {
  sitting: Sitting;
  replay: Replay;
  saying: string | null;
  check: ShuffleCheck | null;
  explainCheck(): void;
}

/**
 * The result of a finished game and the ways on from it. It stays as it is during the replay, or
 * the slider would move under the finger.
 */
export function EndStatus({ sitting, replay, saying, check, explainCheck }: EndStatusProps) {
  const { state, rules, live, game, affairs, say } = sitting;
  const [dialog, setDialog] = useState<"link" | "play on" | null>(null);
  const nextGame = useNextGame(state);
  const { at, length, looksBack } = replay;
  const mayAskAgain = state.seat !== null && affairs.rematch === null;

  function open(which: "link" | "play on"): void {
    replay.autoplay.stop();
    if (which === "link" || looksBack || wasCutShort(state)) setDialog(which);
    else say(t("First step back to the position from which you want to play on."));
  }
  const buttons = [
    mayAskAgain && (
      <button
        key="Rematch"
        type="button"
        class="button tool"
        data-main
        onClick={() => playAgain(sitting)}
      >
        <Icon path={ICONS.rematch} />
        {t("Rematch")}
      </button>
    ),
    toolLink(t("Review"), ICONS.review, `/t/${state.id}/review`),
    state.seats.length >= rules.min_seats &&
      tool(t("Play on from here"), ICONS.playOn, () => open("play on"), t("Play on [from here]")),
    tool(t("Link to this move"), ICONS.link, () => open("link"), t("Link")),
    state.imported
      ? toolLink(t("Your imports"), ICONS.list, "/imports", t("Imports"))
      : nextGame
        ? toolLink(t("Next game"), ICONS.next, `/t/${nextGame}`, t("Next [game]"))
        : toolLink(t("New game"), ICONS.fresh, "/", t("New [game]")),
  ];
  const entry = game.log(live.view)[at - 1];

  return (
    <>
      <StatusBar {...{ saying, buttons }} line={endLine(state, live.view, game)}>
        {affairs.rematch && <Rematch sitting={sitting} id={affairs.rematch} />}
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
          {looksBack &&
            `${t("{at} of {length}", { at, length })}: ${entry?.text ?? t("The start of the game")}`}
        </p>
      </StatusBar>
      {dialog === "link" && (
        <Dialog title={t("Link to this move")} onClose={() => setDialog(null)}>
          <ShareLink url={`${state.invite}${replay.fragment}`} label={t("Link")} />
        </Dialog>
      )}
      {dialog === "play on" && (
        <Dialog title={t("Play on from here")} onClose={() => setDialog(null)}>
          <PlayOn sitting={sitting} replay={replay} />
        </Dialog>
      )}
    </>
  );
}
