#pragma once

#include <cstdint>

#include "engine/rules.h"
#include "games/carcassonne/bot/fast_random.h"
#include "games/carcassonne/rules/state.h"

namespace parlor::carcassonne {

/// Each legal action is as likely as any other. The game is not over.
Action random_action(const State& state, QuickRandom& random);

/// Plays random actions to the end of the game, and counts them.
std::int64_t play_out(State& state, QuickRandom& random);

RandomPlayer random_player(const Setup& setup);

}  // namespace parlor::carcassonne
