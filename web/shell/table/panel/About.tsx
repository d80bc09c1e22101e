import { t } from "../../phrases";
import { moment } from "../../words";
import { Rating } from "../company";
import { noticeText } from "../notices";
import { Sitter } from "../SeatPanel";
import type { Sitting } from "../sitting";
import { fullTermsOf } from "../terms";
import type { Settings } from "../turn/settings";
import type { ShuffleCheck } from "./check";
import { Origin } from "./Origin";
import { Preferences } from "./Preferences";
import { Shuffle } from "./Shuffle";

interface AboutProps {
  sitting: Sitting;
  settings: Settings;
  check: ShuffleCheck | null;
}

/** All about the table that need not be in sight during play. */
export function About({ sitting, settings, check }: AboutProps) {
  const { state, rules, affairs } = sitting;
  const finished = state.status === "finished";
  const shuffle = <Shuffle state={state} check={check} />;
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
