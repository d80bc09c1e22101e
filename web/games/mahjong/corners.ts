import { language } from "../../shell/language";
import { useRemembered } from "../../shell/remembered";

/** Whether the tiles carry corner numbers, and a way to switch them. */
export function useCorners(): [boolean, () => void] {
  const [choice, choose] = useRemembered("mahjong.corners");
  // Those who read Japanese read the faces.
  const corners = choice ? choice === "on" : language !== "ja";
  return [corners, () => choose(corners ? "off" : "on")];
}
