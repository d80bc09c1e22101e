import type { Speech } from "../../../app/speech";
import { t } from "../locales";
import { describe } from "./description";
import { announce } from "./moves";
import { read } from "./typing";

export const speech: Speech = {
  howToType: t(
    "Type a move as b2W b4N, Nb3N or “knight b3N”, a board's as QL1 QL3, and castling as O-O or O-O-O. For a promotion, add Q, R, B or N.",
  ),
  parse: read,
  describe,
  announce,
};
