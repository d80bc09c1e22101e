#pragma once

#include "engine/bot.h"
#include "games/carcassonne/bot/fast_random.h"
#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

inline constexpr std::array kRatings = {70,   340,  550,  750,  850,  990,
                                        1150, 1350, 1500, 1620, 1770, 1850};
inline constexpr Ladder kLadder{kRatings, 5, 9, 11};

/// A legal action for the seat to move. It takes no notice of the order of the pile.
Action choose_action(const State& state, Level level, const Budget& budget, FastRandom& random,
                     const Model& model = built_in_model());

const Bot& bot();

}  // namespace parlor::carcassonne
