import { t } from "../../phrases";
import { useTitle } from "../../router";
import { useHasCome, useNow } from "../../time";
import { duration } from "../../words";
import { attendanceOf } from "../affairs";
import { lowTime } from "../clock/face";
import { namesOf, type Sitting } from "../sitting";
import { useTell } from "../text/voice";
import { notify } from "./notification";
import { useOnset } from "./onset";
import type { Settings } from "./settings";
import { playSound } from "./tunes";

/** Calls the player to the table: by the tab's title, a sound and a notification. */
export function useAlerts({ state, live, rules, affairs }: Sitting, settings: Settings): void {
  const { absent, deadline } = attendanceOf(live.view, state.seat);
  const asked = state.prompt !== null && absent === null;
  useTitle(asked && live.pending === null ? `● ${t("Your move")}` : rules.title);

  useOnset(asked, () => {
    playSound("turn");
    if (!settings.notification || document.hasFocus()) return;
    const others = state.seats.map(({ seat }) => seat).filter((seat) => seat !== state.seat);
    return notify(
      t("Your move"),
      t("{game} against {names}", { game: rules.title, names: namesOf(state, others) }),
      state.id,
    );
  });

  const tell = useTell();
  const now = useNow(null);
  const runsOut = asked && affairs.pausedAt === null ? deadline : null;
  const warnsAt = runsOut !== null && state.clock ? runsOut - lowTime(state.clock) : null;
  useOnset(useHasCome(warnsAt), () => {
    playSound("hurry");
    tell(t("Time is short: {time} left", { time: duration((runsOut ?? now) - now) }));
  });
}
