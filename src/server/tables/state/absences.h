#pragma once

#include <array>
#include <cstdint>

#include "engine/view.h"

namespace parlor {

/// The people at a table of several players for whom a bot plays.
class Absences {
 public:
  /// Notes each open answer, and whether the clock gave it. True for the first such of a turn.
  bool misses_turn(Seat seat, bool by_clock);
  /// True if that sends a bot away.
  bool attend(Seat seat);
  void resign(Seat seat) { resigned_.set(seat); }

  [[nodiscard]] SeatSet resigned() const { return resigned_; }
  /// The resigned among them.
  [[nodiscard]] SeatSet absent() const;
  void show(View& view) const;

 private:
  /// Turns in a row.
  std::array<std::uint8_t, kMaxSeats> missed_{};
  /// The seat whose clock gave the latest open answer.
  Viewer missing_;
  SeatSet resigned_;
};

}  // namespace parlor
