#pragma once

#include <string>
#include <vector>

#include "arena/entrant.h"

namespace parlor::arena {

/// The result of one game of a contest.
struct ArenaGame {
  struct Forfeit {
    Seat seat;
    /// Completes the sentence "the program ...".
    std::string why;
  };

  /// Seats that forfeited are ranked last.
  Outcome outcome;
  std::int64_t actions = 0;
  std::int64_t rounds = 0;
  std::vector<Forfeit> forfeits;
  /// What the database needs to store the game.
  GameHeader header;
  GameChange change;
};

/// Plays a game to its end. A program that forfeits resigns where that can be done, and otherwise
/// its seat goes on with the default actions. `chance` is for the built-in bots.
ArenaGame play_arena_game(const Rules& rules, const Setup& setup,
                          const std::vector<const Entrant*>& seating, const Deal& chance);

}  // namespace parlor::arena
