#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace parlor {

/// Counted from 0. Seat 0 is White, deals first or starts.
using Seat = std::size_t;
inline constexpr std::size_t kMaxSeats = 6;
using SeatSet = std::bitset<kMaxSeats>;

/// Somebody who looks at a game: a seat, or a spectator.
using Viewer = std::optional<Seat>;
inline constexpr Viewer kSpectator = std::nullopt;

/// Milliseconds since 1970, or a span of them.
using Millis = std::int64_t;
inline constexpr Millis kSecond = 1000;
inline constexpr Millis kMinute = 60 * kSecond;
inline constexpr Millis kHour = 60 * kMinute;
inline constexpr Millis kDay = 24 * kHour;

}  // namespace parlor
