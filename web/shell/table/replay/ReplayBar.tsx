import "./replay.css";
import { Icon } from "../../Icon";
import type { Sitting } from "../sitting";
import { Download } from "./Download";
import type { Replay } from "./replay";

/** The controls that a finished game has beside its steps. */
export function ReplayBar({ replay, sitting }: { replay: Replay; sitting: Sitting }) {
  const { at, length, eyes, autoplay } = replay;
  const play = autoplay.playing ? "Stop autoplay" : "Autoplay";
  return (
    <div class="replay">
      <button
        type="button"
        class="icon-button"
        title={play}
        aria-label={play}
        aria-keyshortcuts="Space"
        disabled={length === 0}
        onClick={autoplay.toggle}
      >
        <Icon path={autoplay.playing ? "M9 6v12M15 6v12" : "M8 5.5v13L18 12Z"} />
      </button>
      <button type="button" class="icon-button" title="Speed" onClick={autoplay.changeSpeed}>
        <span class="unseen">Speed </span>
        {autoplay.speed === 0.5 ? "½" : autoplay.speed}×
      </button>
      <input
        type="range"
        aria-label="Place in the game"
        aria-valuetext={`${at} of ${length}`}
        min={0}
        max={length}
        value={at}
        onInput={(event) => replay.goTo(event.currentTarget.valueAsNumber)}
      />
      {eyes !== null && (
        <select
          aria-label="Hands shown"
          value={`${eyes}`}
          onChange={({ currentTarget: { value } }) =>
            replay.lookThrough(value === "all" ? value : Number(value))
          }
        >
          {sitting.state.seats.map(({ seat, name }) => (
            <option key={seat} value={`${seat}`}>
              {seat + 1}. {name}
            </option>
          ))}
          <option value="all">All hands</option>
        </select>
      )}
      <Download sitting={sitting} />
    </div>
  );
}
