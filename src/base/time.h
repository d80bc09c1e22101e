#pragma once

#include <cstdint>

namespace parlor {

/// A time in milliseconds since 1970, or a duration in milliseconds.
using Millis = std::int64_t;
inline constexpr Millis kSecond = 1000;
inline constexpr Millis kMinute = 60 * kSecond;
inline constexpr Millis kHour = 60 * kMinute;
inline constexpr Millis kDay = 24 * kHour;

}  // namespace parlor
