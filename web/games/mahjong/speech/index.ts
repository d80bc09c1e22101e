import type { Speech } from "../../../app/speech";
import { t } from "../locales";
import { announce } from "./announce";
import { describe } from "./describe";
import { parseMove } from "./parse";

export const speech: Speech = {
  howToType: t(
    "To discard, type the tile: 5m, 3 circles, east, or d for the one just drawn. To call, type pon, chi 46, kan, riichi 5m, ron, tsumo or pass.",
  ),
  parse: parseMove,
  describe,
  announce,
};
