#pragma once

#include <cstdint>

#include "games/carcassonne/bot/fast_random.h"
#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

/// What a playout is worth to a seat.
enum class Reward : std::uint8_t { kWin, kLead };

/// The baseline: plain UCT with random playouts, and with the pile shuffled anew for each. It
/// decides a whole turn at once, after the draw. Each playout counts as one node of the budget.
Move uct_move(const State& state, Reward reward, const BudgetUsed& budget_used, FastRandom& random);

}  // namespace parlor::carcassonne
