#pragma once

#include "games/mahjong/bot/seat_view.h"

namespace parlor::mahjong::bot {

/// The seat's own tiles, as they are or as they might be.
struct OwnHand {
  TileCounts tiles;
  /// The kinds of the red fives among `tiles`.
  KindSet reds;
  StaticVector<Set, 4> melds;
  int melded_reds = 0;
  int kita = 0;
  /// What it may not win on by ron.
  KindSet discarded;

  explicit OwnHand(const Hand& hand);

  /// After a discard, a call of the offered tile, a kan or a kita; before any replacement.
  [[nodiscard]] OwnHand after(const Action& action, Tile offered = {}) const;

  [[nodiscard]] bool closed() const;
  [[nodiscard]] KindSet melded_kinds() const;
  /// With red fives and kita.
  [[nodiscard]] int dora(const SeatView& view) const;
  /// One discard for each face that it holds of these kinds.
  [[nodiscard]] StaticVector<Face, 14> faces(KindSet kinds) const;
};

}  // namespace parlor::mahjong::bot
