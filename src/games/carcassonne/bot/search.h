#pragma once

#include <optional>
#include <vector>

#include "games/carcassonne/bot/fast_random.h"
#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

/// The action of a move that comes next in this state.
inline const Action& next_step(const State& state, const Move& move) {
  return state.phase() == Phase::kPlace ? move.place : move.figure_action;
}

/// Gives the moves that the search has not pruned, the best first. A tile must have been drawn. In
/// a review, `played` is the next step of some distinct move. One such move is then in the result,
/// and leads are in plain points, whereas in play the bot gives points away for a surer win.
std::vector<Move> search(const State& state, const BudgetUsed& budget_used, FastRandom& random,
                         const std::optional<Action>& played = std::nullopt,
                         const Model& model = built_in_model());

/// The same in plain points, and with the moves that were pruned, whose leads are less exact.
std::vector<Move> search_all(const State& state, const BudgetUsed& budget_used, FastRandom& random);

}  // namespace parlor::carcassonne
