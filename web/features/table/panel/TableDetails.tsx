import "./table-details.css";
import { SiteSettings } from "../../../app/SiteSettings";
import { formatTime } from "../../../i18n/format";
import { Switch } from "../../../ui/Switch";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import { noticeText } from "../notices";
import { RulesLink } from "../RulesLink";
import { SeatOccupant } from "../SeatPanel";
import { SeatRatingLabel } from "../seatLabels";
import { sharesDevice } from "../seats";
import { fullLabelOf } from "../tableLabels";
import { playSound, unlockAudio } from "../turn/audio";
import type { Settings } from "../turn/settings";
import { ImportTags } from "./ImportTags";
import { Shuffle } from "./Shuffle";
import { TurnSettings } from "./TurnSettings";
import type { ShuffleCheck } from "./useShuffleCheck";

interface TableDetailsProps {
  table: LiveTable;
  settings: Settings;
  check: ShuffleCheck | null;
  showKeys(): void;
}

/** The `Table` tab: the players, the options, the settings and the notices. */
export function TableDetails({ table, settings, check, showKeys }: TableDetailsProps) {
  const { state, rules, game, info } = table;
  const finished = state.status === "finished";
  const shuffle = <Shuffle state={state} check={check} />;
  function switchSound(on: boolean): void {
    settings.setSound(on);
    unlockAudio();
    playSound("turn");
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="about" tabIndex={0}>
      {finished && shuffle}
      <section aria-label={t("Players")}>
        <h3>{rules.title}</h3>
        <p class="hint">{fullLabelOf(table)}</p>
        <ul>
          {state.seats.map((seat) => (
            <li key={seat.seat} class="seat-who">
              <SeatOccupant state={state} index={seat.seat} />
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
        {sharesDevice(state) && game.seating === "across" && (
          <Switch
            label={t("Turn the board for each player")}
            on={settings.turnsBoard}
            set={settings.setTurnsBoard}
          />
        )}
      </section>
      <ImportTags imported={state.imported} />
      {state.seat !== null && <TurnSettings state={state} settings={settings} />}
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
