import { language } from "../../../i18n/language";
import { usePreference } from "../../../ui/preferences";

/** Whether the tiles carry corner numbers, and a way to switch them. */
export function useCorners(): [boolean, () => void] {
  const [choice, choose] = usePreference("mahjong.corners");
  // Those who read Japanese read the faces.
  const corners = choice ? choice === "on" : language !== "ja";
  return [corners, () => choose(corners ? "off" : "on")];
}
