#pragma once

#include "engine/bot.h"
#include "games/carcassonne/bot/fast_random.h"
#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

/// Compares the legal action `played` with the others, by the search of the highest level.
Analysis review(const State& state, const Action& played, const Budget& budget, FastRandom& random);

/// There are none before a tile is drawn.
BestLines best_moves(const State& state, const Budget& budget, FastRandom& random);

}  // namespace parlor::carcassonne
