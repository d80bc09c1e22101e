#pragma once

#include <optional>
#include <vector>

#include "games/carcassonne/bot/budget_used.h"
#include "games/carcassonne/bot/moves.h"
#include "games/carcassonne/bot/fast_random.h"

namespace parlor::carcassonne {

/// The action of a move that is due now.
inline const Action& next_step(const State& state, const Move& move) {
  return state.phase() == Phase::kPlace ? move.place : move.finish;
}

/// The moves that stayed in the running to the end, the best first. A tile has been drawn.
///
/// For a review, `played` is the next step of some distinct move. One such move is then among them,
/// and leads are in plain points, whereas play would give points away for a surer win.
std::vector<Move> search(const State& state, const Effort& effort, QuickRandom& random,
                         const std::optional<Action>& played = std::nullopt);

}  // namespace parlor::carcassonne
