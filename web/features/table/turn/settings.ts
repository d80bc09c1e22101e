import type { Clock } from "../../../api/types";
import { usePreference } from "../../../ui/preferences";

/** This browser's settings, which apply at every table. */
export interface Settings {
  /** When a move is confirmed: at `days` a move, `always` or `never`. */
  confirmation: string;
  sound: boolean;
  notification: boolean;
  /** On a shared device, whether the board faces whoever is to move. */
  turnsBoard: boolean;
  setConfirmation(when: string): void;
  setSound(on: boolean): void;
  setTurnsBoard(on: boolean): void;
}

export function useSettings(): Settings {
  const [confirmation, setConfirmation] = usePreference("confirmation");
  const [sound, setSound] = usePreference("sound");
  const [notification] = usePreference("notification");
  const [turnsBoard, setTurnsBoard] = usePreference("turn board");
  return {
    confirmation: confirmation ?? "days",
    sound: sound !== "off",
    notification: notification === "on",
    turnsBoard: turnsBoard === "on",
    setTurnsBoard: (on) => setTurnsBoard(on ? "on" : "off"),
    setConfirmation,
    setSound: (on) => setSound(on ? "on" : "off"),
  };
}

export function shouldConfirmMoves({ confirmation }: Settings, clock: Clock | null): boolean {
  return confirmation === "always" || (confirmation === "days" && Boolean(clock?.days));
}
