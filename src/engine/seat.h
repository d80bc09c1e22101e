#pragma once

#include <bit>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/time.h"

namespace parlor {

/// Seats count from 0. Seat 0 is White, the first dealer or the first player.
using Seat = std::size_t;
inline constexpr std::size_t kMaxSeats = 6;
using SeatSet = std::bitset<kMaxSeats>;

/// Somebody who looks at a game: a seat, or a spectator.
using Viewer = std::optional<Seat>;
inline constexpr Viewer kSpectator = std::nullopt;

inline std::optional<Seat> first_of(SeatSet seats) {
  if (seats.none()) return std::nullopt;
  return static_cast<Seat>(std::countr_zero(seats.to_ulong()));
}

}  // namespace parlor
