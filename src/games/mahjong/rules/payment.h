#pragma once

#include <array>
#include <optional>

#include "games/mahjong/rules/ruleset.h"

namespace parlor::mahjong {

/// Points for each seat. The fourth seat of a game of three has 0.
using Points = std::array<int, kMaxPlayers>;

inline constexpr int kRiichiStick = 1000;

/// The seats that are involved in paying a win.
struct Parties {
  Seat winner = 0;
  Seat dealer = 0;
  /// Absent on tsumo.
  std::optional<Seat> discarder;
  std::optional<Seat> liable;
};

/// What each seat gains or loses by a win, not counting riichi sticks.
Points payments_for(int base, const Parties& parties, int honba, const Ruleset& rules);

/// What each seat gains or loses when the wall runs out.
Points noten_payments(SeatSet tenpai, const Ruleset& rules);

inline Points& operator+=(Points& points, const Points& more) {
  for (Seat seat = 0; seat < kMaxPlayers; ++seat) points[seat] += more[seat];
  return points;
}

}  // namespace parlor::mahjong
