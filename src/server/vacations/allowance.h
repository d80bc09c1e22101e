#pragma once

#include "base/refusal.h"
#include "base/time.h"

namespace parlor {

/// For each calendar year, in UTC.
inline constexpr Millis kVacationAllowance = 30 * kDay;

/// A player's latest vacation. It is all zeros if they have never taken one.
struct Vacation {
  Millis began_at = 0;
  /// Known from the start, as the time at which the allowance runs out. So no timer has to end it.
  Millis ends_at = 0;
  /// How much of the allowance had been used before, in the year in which it began.
  Millis used_before = 0;

  [[nodiscard]] bool is_on(Millis now) const { return now < ends_at; }
  /// How much of this year's allowance has been used so far.
  [[nodiscard]] Millis used(Millis now) const;
  /// Returns what follows from switching it on or off. Either may be repeated.
  [[nodiscard]] Result<Vacation> switched(bool on, Millis now) const;
};

}  // namespace parlor
