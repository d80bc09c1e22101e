import { useState } from "preact/hooks";
import { Dialog } from "../Dialog";
import { Link } from "../router";
import { ShareLink } from "../ShareLink";
import { button } from "./buttons";
import type { ShuffleCheck } from "./panel/check";
import { playAgain, Rematch } from "./Rematch";
import { PlayOn } from "./replay/PlayOn";
import type { Replay } from "./replay/replay";
import { StatusBar } from "./StatusBar";
import type { Sitting } from "./sitting";
import { endLine, wasCutShort } from "./status";
import { useNextGame } from "./turn/nextGame";

interface EndStatusProps {
  sitting: Sitting;
  replay: Replay;
  saying: string | null;
  check: ShuffleCheck | null;
  explainCheck(): void;
}

/** The result of a finished game and the ways on from it, or in its replay from one move. */
export function EndStatus({ sitting, replay, saying, check, explainCheck }: EndStatusProps) {
  const { state, live, game, affairs } = sitting;
  const [dialog, setDialog] = useState<"link" | "play on" | null>(null);
  const nextGame = useNextGame(state);
  const { at, length, looksBack } = replay;
  const mayAskAgain = state.seat !== null && affairs.rematch === null;

  const open = (which: "link" | "play on") => () => {
    replay.autoplay.stop();
    setDialog(which);
  };
  const playOn = button("Play on from here", open("play on"));
  const buttons = looksBack ? (
    [playOn, button("Link to this move", open("link"))]
  ) : (
    <>
      {mayAskAgain && button("Rematch", () => playAgain(sitting), "primary")}
      <Link href={`/t/${state.id}/review`} class="button">
        Review
      </Link>
      {wasCutShort(state) && button("Play on", open("play on"))}
      <Link href={nextGame ? `/t/${nextGame}` : "/"} class="button">
        {nextGame ? "Next game" : "New game"}
      </Link>
    </>
  );
  const entry = game.log(live.view)[at - 1];
  const step = { headline: `${at} of ${length}`, detail: entry?.text ?? "The start" };

  return (
    <StatusBar
      {...{ sitting, saying, buttons }}
      line={looksBack ? step : endLine(state, live.view, game)}
    >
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
      {dialog === "link" && (
        <Dialog title="Link to this move" onClose={() => setDialog(null)}>
          <ShareLink url={`${state.invite}${replay.fragment}`} label="Link" />
        </Dialog>
      )}
      {dialog === "play on" && (
        <Dialog title="Play on from here" onClose={() => setDialog(null)}>
          <PlayOn sitting={sitting} replay={replay} />
        </Dialog>
      )}
    </StatusBar>
  );
}
