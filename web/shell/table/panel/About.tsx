import "./about.css";
import { t } from "../../phrases";
import { SiteSettings } from "../../SiteSettings";
import { moment } from "../../words";
import { Rating } from "../company";
import { noticeText } from "../notices";
import { RulesLink } from "../RulesLink";
import { Sitter } from "../SeatPanel";
import { Switch } from "../Switch";
import type { Sitting } from "../sitting";
import { fullTermsOf } from "../terms";
import type { Settings } from "../turn/settings";
import { playSound, wakeSound } from "../turn/tunes";
import type { ShuffleCheck } from "./check";
import { Origin } from "./Origin";
import { Preferences } from "./Preferences";
import { Shuffle } from "./Shuffle";

interface AboutProps {
  sitting: Sitting;
  settings: Settings;
  check: ShuffleCheck | null;
  showKeys(): void;
}

/** All about the table that need not be in sight during play. */
export function About({ sitting, settings, check, showKeys }: AboutProps) {
  const { state, rules, affairs } = sitting;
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
              <Rating seat={seat.seat} />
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
      {affairs.notices.length > 0 && (
        <section aria-label={t("Notices")}>
          <h3>{t("Notices")}</h3>
          <ul>
            {[...affairs.notices].reverse().map((notice) => (
              <li key={notice.id}>
                <span class="hint">{moment(notice.at)}</span> {noticeText(notice, state)}
              </li>
            ))}
          </ul>
        </section>
      )}
      {!finished && shuffle}
    </div>
  );
}
