#pragma once

#include <string>
#include <vector>

#include "arena/entrant.h"

namespace parlor::arena {

/// An audience asks its loop for the time alone, unless somebody waits for a prompt.
class WallClock final : public Loop {
 public:
  [[nodiscard]] Millis now() const override {
    return std::chrono::duration_cast<std::chrono::milliseconds>(
               std::chrono::system_clock::now().time_since_epoch())
        .count();
  }
  void post(Task task) override { task(); }
  [[nodiscard]] Timer after(Millis /*delay*/, Task /*task*/) override { return nullptr; }
  void offload(Lane /*lane*/, Task work) override { work(); }
};

/// One game of a contest, as it went.
struct Bout {
  struct Forfeit {
    Seat seat;
    /// Completes the sentence "the program ...".
    std::string why;
  };

  /// With the seats that forfeited ranked last.
  Outcome outcome;
  std::int64_t actions = 0;
  std::int64_t rounds = 0;
  std::vector<Forfeit> forfeits;
  /// For the store.
  GameHeader header;
  GameChange change;
};

/// Plays a game to its end. A program that forfeits resigns where that can be done, and otherwise
/// its seat goes on with the default actions. `chance` is for the built-in bots.
Bout play_bout(const Rules& rules, const Setup& setup, const std::vector<const Entrant*>& seating,
               const Deal& chance);

}  // namespace parlor::arena
