import { useRemembered } from "../../shell/remembered";

/** Whether the tiles carry corner numbers, and a way to switch them. */
export function useCorners(): [boolean, () => void] {
  const [choice, choose] = useRemembered("mahjong.corners");
  const corners = choice !== "off";
  return [corners, () => choose(corners ? "off" : "on")];
}
