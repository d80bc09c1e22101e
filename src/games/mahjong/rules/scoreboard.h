#pragma once

#include <string>

#include "games/mahjong/rules/payment.h"
#include "games/mahjong/rules/tile.h"

namespace parlor::mahjong {

/// What passes from one hand to the next.
struct Standing {
  /// The round's wind, from 0 for East.
  int wind = 0;
  Seat dealer = 0;
  int honba = 0;
  int sticks = 0;
  Points scores{};

  static Standing at_start(const Ruleset& rules) {
    Standing standing;
    for (Seat seat = 0; seat < rules.seats; ++seat) standing.scores[seat] = rules.start_score;
    return standing;
  }

  /// Such as `E1`.
  [[nodiscard]] std::string round_name() const { return "ESWN"[wind] + std::to_string(dealer + 1); }
  /// With the honba, as players write it: `E1-0`.
  [[nodiscard]] std::string hand_name() const { return round_name() + '-' + std::to_string(honba); }
  bool operator==(const Standing&) const = default;
};

}  // namespace parlor::mahjong
