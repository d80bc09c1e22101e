import type { View } from "../../../api/view";
import type { Listener, Speech } from "../../../app/speech";
import { hasFarmers, landOf } from "../model/gameState";
import { t } from "../locales";
import { announce } from "./announce";
import { describe } from "./describe";
import type { Country } from "./features";
import { readTyped } from "./parseTyped";

export const speech: Speech = {
  howToType: t(
    "A cell is two numbers: steps east and steps south of the start tile. Type a cell and how the tile lies, as in “2 -1 left” or “2 -1 city west”. Then type a spot, as in “city”, “field north” or “2”, or “skip”.",
  ),
  parse: (typed, view, actions) =>
    actions.includes(typed) ? typed : (readTyped(typed, landOf(view), actions) ?? typed),
  describe: (view, listener) => describe(countryOf(view, listener), listener.seat),
  announce: (before, after, listener) =>
    announce(countryOf(before, listener), countryOf(after, listener), listener.seat),
};

function countryOf(view: View, { options }: Listener): Country {
  return { ...landOf(view), farmers: hasFarmers(options) };
}
