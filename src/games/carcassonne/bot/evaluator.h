#pragma once

#include <cstdint>
#include <vector>

#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

/// Estimates the final scores without looking ahead. The networks must not change while it lives.
class Evaluator {
 public:
  explicit Evaluator(const Networks& networks = fitted_networks()) : networks_(networks) {}

  /// The state must be between two turns, or at the end of the game.
  ExpectedScores evaluate(const State& state);

  /// Gives every distinct way to play the rest of the turn, the best first. A tile must have been
  /// drawn.
  std::vector<Move> ranked_moves(const State& state);
  Move best_move(const State& state);

  /// How many positions it has evaluated.
  [[nodiscard]] std::int64_t nodes() const { return nodes_; }

 private:
  struct CacheEntry {
    NetworkKind kind{};
    InputVector values{};
    ExpectedPoints expected_points;
  };

  template <class Visit>
  void for_each_move(const State& state, Visit visit);
  ExpectedScores evaluate_analysed(const State& state);

  const Networks& networks_;
  MapAnalysis analysis_;
  NetworkInputs inputs_;
  /// Most inputs are the same after one move as after the next, so the last result is kept. The
  /// indexes are whether a figure was placed, the seat and the slot.
  std::array<std::array<std::array<CacheEntry, kSlots + 1>, kMaxSeats>, 2> cache_{};
  bool figure_placed_ = false;
  std::int64_t nodes_ = 0;
};

}  // namespace parlor::carcassonne
