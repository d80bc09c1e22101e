#pragma once

#include <array>
#include <cstdint>

#include "engine/view.h"

namespace parlor {

/// Tracks for which people a bot is playing, at a table of more than two.
class Absences {
 public:
  /// Records each public answer, and whether the clock gave it. Returns true for the first answer
  /// of a turn that the clock gave.
  bool misses_turn(Seat seat, bool by_clock);
  /// Marks the player as present. Returns true if a bot was playing for them.
  bool mark_present(Seat seat);
  void resign(Seat seat) { resigned_.set(seat); }

  [[nodiscard]] SeatSet resigned() const { return resigned_; }
  /// Includes those who have resigned.
  [[nodiscard]] SeatSet absent() const;
  void show(View& view) const;

 private:
  /// How many turns in a row each seat has missed.
  std::array<std::uint8_t, kMaxSeats> missed_{};
  /// The seat whose clock gave the latest public answer.
  Viewer missing_;
  SeatSet resigned_;
};

}  // namespace parlor
