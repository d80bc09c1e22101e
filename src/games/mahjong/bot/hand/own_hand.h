#pragma once

#include "games/mahjong/bot/seat_view.h"

namespace parlor::mahjong::bot {

/// The seat's own tiles, as they are or as they might be.
struct OwnHand {
  TileCounts tiles;
  /// Those among `tiles`.
  RedFives reds;
  StaticVector<Set, 4> melds;
  int melded_reds = 0;
  int kita = 0;
  /// The kinds that would make the hand furiten.
  KindSet discarded;

  explicit OwnHand(const Hand& hand);

  /// The hand after a discard, a call of the offered tile, a kan or a kita, and before any
  /// replacement draw.
  [[nodiscard]] OwnHand after(const Action& action, Tile offered = {}) const;

  [[nodiscard]] bool closed() const;
  [[nodiscard]] KindSet melded_kinds() const;
  /// The number of dora, with red fives and kita.
  [[nodiscard]] int dora(const SeatView& view) const;
  /// Each distinct face that the hand holds of these kinds.
  [[nodiscard]] StaticVector<Face, 14> faces(KindSet kinds) const;
};

}  // namespace parlor::mahjong::bot
