import { useState } from "preact/hooks";

const KEY = "parlor.mahjong.corners";

// A browser may forbid storage; the choice then lasts as long as the page.

/** Whether the tiles carry corner numbers, and a way to switch them. */
export function useCorners(): [boolean, () => void] {
  const [corners, setCorners] = useState(() => {
    try {
      return localStorage.getItem(KEY) !== "off";
    } catch {
      return true;
    }
  });
  function toggle(): void {
    setCorners(!corners);
    try {
      localStorage.setItem(KEY, corners ? "off" : "on");
    } catch {}
  }
  return [corners, toggle];
}
