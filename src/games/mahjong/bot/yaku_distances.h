#pragma once

#include "games/mahjong/bot/own_hand.h"

namespace parlor::mahjong::bot {

/// A hand's shanten towards each yaku that an open hand can have. Some are estimates that may be
/// a tile short.
struct YakuDistances {
  static constexpr int kUnreachable = 13;

  /// The shanten with a value honour of which the hand has at least a pair.
  int honour = kUnreachable;
  int tanyao = kUnreachable;
  int honitsu = kUnreachable;
  int toitoi = kUnreachable;
  int chanta = kUnreachable;
  int sanshoku = kUnreachable;
  int ittsu = kUnreachable;
  /// The han of the value honours that it has three of already.
  int sure_han = 0;

  [[nodiscard]] int nearest() const;
};

YakuDistances yaku_distances_of(const OwnHand& own_hand, const SeatView& view);

}  // namespace parlor::mahjong::bot
