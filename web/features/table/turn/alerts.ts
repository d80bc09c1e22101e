import { useTitle } from "../../../app/router";
import { formatDuration } from "../../../i18n/format";
import { notify } from "../../notifications/notification";
import { useNoticeRemoval, usePushState } from "../../notifications/push";
import { lowTimeThreshold } from "../clock/display";
import { useNow, useTimeReached } from "../clock/serverTime";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import { namesOf } from "../seats";
import { seatInfoOf } from "../tableInfo";
import { useAnnounce } from "../text/liveRegion";
import { playSound } from "./audio";
import type { Settings } from "./settings";
import { useOnBecameTrue } from "./useOnBecameTrue";

/** Alerts the player to their turn with the tab's title, a sound and a notification. */
export function useAlerts({ state, stream, rules, info }: LiveTable, settings: Settings): void {
  const { absent, deadline } = seatInfoOf(stream.view, state.seat);
  const asked = state.prompt !== null && absent === null;
  useTitle(asked && stream.pending === null ? `● ${t("Your move")}` : rules.title);

  useNoticeRemoval(state.id);
  const push = usePushState();
  useOnBecameTrue(asked, () => {
    playSound("turn");
    if (!settings.notification || document.hasFocus()) return;
    // The server knows that the page is hidden, and sends a notice of its own.
    if (push === "on" && document.hidden) return;
    const others = state.seats.map(({ seat }) => seat).filter((seat) => seat !== state.seat);
    return notify(
      t("Your move"),
      t("{game} against {names}", { game: rules.title, names: namesOf(state, others) }),
      state.id,
    );
  });

  const announce = useAnnounce();
  const now = useNow(null);
  const runsOut = asked && info.pausedAt === null ? deadline : null;
  const warnsAt = runsOut !== null && state.clock ? runsOut - lowTimeThreshold(state.clock) : null;
  useOnBecameTrue(useTimeReached(warnsAt), () => {
    playSound("hurry");
    announce(t("Time is short: {time} left", { time: formatDuration((runsOut ?? now) - now) }));
  });
}
