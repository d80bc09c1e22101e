import "./table-details.css";
import { SiteSettings } from "../../../app/SiteSettings";
import { formatTime } from "../../../i18n/format";
import { t } from "../../../i18n/locales";
import { Switch } from "../../../ui/Switch";
import type { LiveTable } from "../liveTable";
import { noticeText } from "../notices";
import { RulesLink } from "../RulesLink";
import { Sitter } from "../SeatPanel";
import { SeatRatingLabel } from "../seatLabels";
import { fullTermsOf } from "../tableLabels";
import { playSound, wakeSound } from "../turn/audio";
import type { Settings } from "../turn/settings";
import { Origin } from "./ImportTags";
import { Shuffle } from "./Shuffle";
import { Preferences } from "./TurnSettings";
import type { ShuffleCheck } from "./useShuffleCheck";

interface AboutProps {
  sitting: LiveTable;
  settings: Settings;
  check: ShuffleCheck | null;
  showKeys(): void;
}

/** All about the table that need not be in sight during play. */
export function About({ sitting, settings, check, showKeys }: AboutProps) {
  const { state, rules, info } = sitting;
  const finished = state.status === "finished";
  const shuffle = <Shuffle state={state} check={check} />;
  function switchSound(on: boolean): void {
    settings.setSound(on);
    wakeSound();
    playSound("turn");
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="about" tabIndex={0}>
      {finished && shuffle}
      <section aria-label={t("Players")}>
        <h3>{rules.title}</h3>
        <p class="hint">{fullTermsOf(sitting)}</p>
        <ul>
          {state.seats.map((seat) => (
            <li key={seat.seat} class="seat-who">
              <Sitter seat={seat} own={seat.seat === state.seat} />
              <SeatRatingLabel seat={seat.seat} />
            </li>
          ))}
        </ul>
      </section>
      <section>
        <div class="about-help">
          <RulesLink rules={rules} class="button" />
          <button type="button" class="button" onClick={showKeys}>
            {t("Keys")}
          </button>
          <SiteSettings />
        </div>
        <Switch label={t("Sound")} on={settings.sound} set={switchSound} />
      </section>
      <Origin imported={state.imported} />
      {state.seat !== null && <Preferences state={state} settings={settings} />}
      {info.notices.length > 0 && (
        <section aria-label={t("Notices")}>
          <h3>{t("Notices")}</h3>
          <ul>
            {[...info.notices].reverse().map((notice) => (
              <li key={notice.id}>
                <span class="hint">{formatTime(notice.at)}</span> {noticeText(notice, state)}
              </li>
            ))}
          </ul>
        </section>
      )}
      {!finished && shuffle}
    </div>
  );
}
