#pragma once

#include <cstdint>
#include <vector>

#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

/// How many placements get evaluated, and how far their log odds may fall short of the likeliest's.
struct Breadth {
  std::size_t placings;
  float odds_gap;
};

/// Estimates the final scores without looking ahead. It must not outlive its model.
class Evaluator {
 public:
  explicit Evaluator(const Model& model = built_in_model()) : model_(model) {}

  /// The state must be between two turns, or at the end of the game.
  ExpectedScores evaluate(const State& state);

  /// Gives every distinct way to play the rest of the turn, the best first. A tile must have been
  /// drawn.
  std::vector<Move> ranked_moves(const State& state);
  /// The tile must not have been placed yet. It evaluates only the placements that `Model::placing`
  /// finds promising.
  Move best_move(const State& state, Breadth breadth);

  /// How many positions it has evaluated.
  [[nodiscard]] std::int64_t nodes() const { return nodes_; }

 private:
  using ClaimOutputs = std::array<float, kClaimOutputs>;
  struct CacheEntry {
    ClaimKind kind{};
    std::array<float, kClaimInputs> values{};
    ClaimOutputs outputs{};
  };

  template <class Visit>
  void for_each_move(const State& state, const State::Actions& placings, Visit visit);
  State::Actions promising_placings(const State& state, Breadth breadth);
  ExpectedScores evaluate_analysed(const State& state);
  const ClaimOutputs& outputs_of(const NetworkInputs::Claim& claim);

  const Model& model_;
  MapAnalysis analysis_;
  NetworkInputs inputs_;
  /// Most inputs are the same after one move as after the next, so the last result is kept. The
  /// indexes are whether a figure was placed, the seat and the slot.
  std::array<std::array<std::array<CacheEntry, kSlots>, kMaxSeats>, 2> cache_{};
  bool figure_placed_ = false;
  std::int64_t nodes_ = 0;
};

}  // namespace parlor::carcassonne
