import { type Refusal, refusalText } from "../../../api/refusal";
import { t } from "../locales";
import { nameOf } from "./names";

/** The values of a refusal that hold the code of a tile, such as `5m`. */
const TILE_VALUES = ["tile", "other"];

/** The server's sentence with the names of tiles in place of their codes, or null if it has none. */
export function explain(refusal: Refusal): string | null {
  // The server's sentence lists its own verbs, but the page also understands many other words.
  if (refusal.reason === "unreadable") {
    return t(
      "That is no clear move. Name a tile or a call; riichi needs its discard, and a call with several ways its tiles.",
    );
  }
  const values = { ...refusal.values };
  const tiles = TILE_VALUES.filter((name) => name in values);
  if (!refusal.pattern || tiles.length === 0) return null;
  for (const name of tiles) values[name] = nameOf(`${values[name]}`);
  const message = refusal.pattern.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
  return refusalText({ ...refusal, message, values });
}
