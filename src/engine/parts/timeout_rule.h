#pragma once

#include "engine/seat.h"

namespace parlor {

/// For a game of two in which running out of time does not always lose.
class TimeoutRule {
 public:
  virtual ~TimeoutRule() = default;

  /// If this is false, the game is drawn when the seat's opponent runs out of time.
  [[nodiscard]] virtual bool can_win_on_time(Seat seat) const = 0;
};

}  // namespace parlor
