#pragma once

#include <cstdint>

#include "games/carcassonne/bot/budget_used.h"
#include "games/carcassonne/bot/moves.h"
#include "games/carcassonne/bot/fast_random.h"

namespace parlor::carcassonne {

/// What a playout is worth to a seat.
enum class Reward : std::uint8_t { kWin, kLead };

/// The baseline: plain UCT with random playouts, and with the pile shuffled anew for each. It
/// decides a whole turn at once, after the draw. A node of `effort` is a playout.
Move uct_move(const State& state, Reward reward, const Effort& effort, QuickRandom& random);

}  // namespace parlor::carcassonne
