import { useEffect, useRef } from "preact/hooks";
import { t } from "../../phrases";
import { useTitle } from "../../router";
import { useHasCome } from "../../time";
import { attendanceOf } from "../affairs";
import { lowTime } from "../clock/face";
import { namesOf, type Sitting } from "../sitting";
import { notify } from "./notification";
import type { Settings } from "./settings";
import { playSound, wakeSound } from "./sound";

/** Calls the player to the table: by the tab's title, a sound and a notification. */
export function useAlerts({ state, live, rules, affairs }: Sitting, settings: Settings): void {
  const { absent, deadline } = attendanceOf(live.view, state.seat);
  const asked = state.prompt !== null && absent === null;
  useTitle(asked && live.pending === null ? `● ${t("Your move")}` : rules.title);

  useEffect(() => {
    if (!settings.sound || state.seat === null) return;
    const gestures = ["click", "keydown"];
    for (const gesture of gestures) addEventListener(gesture, wakeSound, { once: true });
    return () => {
      for (const gesture of gestures) removeEventListener(gesture, wakeSound);
    };
  }, [settings.sound, state.seat]);

  useOnset(asked, () => {
    if (settings.sound) playSound("turn");
    if (!settings.notification || document.hasFocus()) return;
    const others = state.seats.map(({ seat }) => seat).filter((seat) => seat !== state.seat);
    return notify(
      t("Your move"),
      t("{game} against {names}", { game: rules.title, names: namesOf(state, others) }),
      state.id,
    );
  });

  const runs = asked && state.clock && deadline !== null && affairs.pausedAt === null;
  useOnset(useHasCome(runs && state.clock ? deadline - lowTime(state.clock) : null), () => {
    if (settings.sound) playSound("hurry");
    return undefined;
  });
}

/** Runs an effect each time that something becomes true, but not if it is so from the start. */
function useOnset(holds: boolean, effect: () => (() => void) | undefined): void {
  const held = useRef(holds);
  useEffect(() => {
    const begins = holds && !held.current;
    held.current = holds;
    return begins ? effect() : undefined;
  }, [holds]);
}
