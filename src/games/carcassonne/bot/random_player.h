#pragma once

#include <cstdint>

#include "engine/rules.h"
#include "games/carcassonne/bot/fast_random.h"
#include "games/carcassonne/rules/state.h"

namespace parlor::carcassonne {

/// Chooses uniformly among the legal actions. The game must not be over.
Action random_action(const State& state, FastRandom& random);

/// Plays random actions to the end of the game, and counts them.
std::int64_t play_out(State& state, FastRandom& random);

RandomPlayer random_player(const Setup& setup);

}  // namespace parlor::carcassonne
