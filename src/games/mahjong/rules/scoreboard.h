#pragma once

#include <string>

#include "games/mahjong/rules/payment.h"
#include "games/mahjong/rules/tile.h"

namespace parlor::mahjong {

/// The round, the counters and the scores, which pass from one hand to the next.
struct Scoreboard {
  /// The round's wind, from 0 for East.
  int wind = 0;
  Seat dealer = 0;
  int honba = 0;
  int sticks = 0;
  Points scores{};

  static Scoreboard at_start(const Ruleset& rules) {
    Scoreboard scoreboard;
    for (Seat seat = 0; seat < rules.seats; ++seat) scoreboard.scores[seat] = rules.start_score;
    return scoreboard;
  }

  /// Such as `E1`.
  [[nodiscard]] std::string round_name() const { return "ESWN"[wind] + std::to_string(dealer + 1); }
  /// With the honba, as players write it: `E1-0`.
  [[nodiscard]] std::string hand_name() const { return round_name() + '-' + std::to_string(honba); }
  bool operator==(const Scoreboard&) const = default;
};

}  // namespace parlor::mahjong
