#pragma once

#include "games/mahjong/bot/own_hand.h"

namespace parlor::mahjong::bot {

/// A hand's shanten towards each yaku that an open hand can have. Some are estimates that may be
/// a tile short.
struct Routes {
  static constexpr int kShut = 13;

  /// By a value honour of which it has at least a pair.
  int honour = kShut;
  int tanyao = kShut;
  int honitsu = kShut;
  int toitoi = kShut;
  int chanta = kShut;
  int sanshoku = kShut;
  int ittsu = kShut;
  /// The han of the value honours that it has three of already.
  int sure_han = 0;

  [[nodiscard]] int nearest() const;
};

Routes routes_of(const Holding& holding, const Sight& sight);

}  // namespace parlor::mahjong::bot
