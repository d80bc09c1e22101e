#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

/// Plays out every move with every tile to the end of the game.
class Endgame {
 public:
  /// It gives up when `budget_used` reaches 1. `win_bonus` is added to a sole winner's score, so
  /// that a sure win can count for more than a larger lead.
  Endgame(BudgetUsed budget_used, float win_bonus)
      : budget_used_(std::move(budget_used)), win_bonus_(win_bonus) {}

  /// Whether the rest of the game is small enough to solve. A tile must have been drawn.
  static bool is_near(const State& state);

  /// The expected final scores with best play from between two turns, unless it has given up.
  std::optional<ExpectedScores> solve(const State& state);

  [[nodiscard]] std::int64_t nodes() const { return nodes_; }

 private:
  /// In these two, the seat to move stops searching once it has found a lead of `cutoff`.
  ExpectedScores before_draw(const State& state, float cutoff);
  ExpectedScores after_draw(const State& state, float cutoff);
  [[nodiscard]] ExpectedScores at_end(const State& state) const;

  BudgetUsed budget_used_;
  float win_bonus_;
  std::int64_t nodes_ = 0;
  bool given_up_ = false;
  /// By tile, the placement that was best last time. It is tried first.
  std::array<Action, Tile::kCount> best_placings_{};
};

}  // namespace parlor::carcassonne
