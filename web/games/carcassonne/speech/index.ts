import type { Speech } from "../../../app/speech";
import { t } from "../locales";
import { gameOf } from "../model/gameState";
import { fetchMapDetails, type MapDetails } from "../model/mapDetails";
import { announce } from "./announce";
import { describe } from "./describe";
import { parseTyped } from "./parseTyped";

const NO_DETAILS: MapDetails = { features: [], empty_cells: [], placements: [], remaining: [] };

export const speech: Speech = {
  howToType: t(
    "A cell is two numbers: steps east and steps south of the start tile. Type a cell and how the tile lies, as in “2 -1 left” or “2 -1 city west”. Then type a spot, as in “city”, “field north” or “2”, or “skip”.",
  ),
  parse: (typed, view, actions) =>
    actions.includes(typed) ? typed : (parseTyped(typed, gameOf(view), actions) ?? typed),
  describe: (view, { seat }) => describe(gameOf(view), NO_DETAILS, seat),
  async fetchDescription(view, { seat, options }) {
    return describe(gameOf(view), await fetchMapDetails(gameOf(view), options), seat);
  },
  announce: (before, after, listener) => announce(gameOf(before), gameOf(after), listener),
};
