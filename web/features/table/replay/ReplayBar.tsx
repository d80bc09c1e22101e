import "./replay.css";
import { t } from "../../../i18n/locales";
import { Icon } from "../../../ui/Icon";
import { type LiveTable, nameOf } from "../liveTable";
import { Download } from "./Download";
import type { Replay } from "./replay";
import { ShareMove } from "./ShareMove";

/** The controls that a finished game has beside its steps. */
export function ReplayBar({ replay, sitting }: { replay: Replay; sitting: LiveTable }) {
  const { at, length, eyes, autoplay } = replay;
  const play = autoplay.playing ? t("Stop autoplay") : t("Autoplay");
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
      <button type="button" class="icon-button" title={t("Speed")} onClick={autoplay.changeSpeed}>
        <span class="unseen">{t("Speed")} </span>
        {autoplay.speed === 0.5 ? "½" : autoplay.speed}×
      </button>
      <input
        type="range"
        aria-label={t("Place in the game")}
        aria-valuetext={t("{at} of {length}", { at, length })}
        min={0}
        max={length}
        value={at}
        onInput={(event) => replay.goTo(event.currentTarget.valueAsNumber)}
      />
      {eyes !== null && (
        <select
          aria-label={t("Hands shown")}
          value={`${eyes}`}
          onChange={({ currentTarget: { value } }) =>
            replay.lookThrough(value === "all" ? value : Number(value))
          }
        >
          {sitting.state.seats.map(({ seat }) => (
            <option key={seat} value={`${seat}`}>
              {seat + 1}. {nameOf(sitting.state, seat)}
            </option>
          ))}
          <option value="all">{t("All hands")}</option>
        </select>
      )}
      <ShareMove address={sitting.state.invite} replay={replay} />
      <Download sitting={sitting} />
    </div>
  );
}
