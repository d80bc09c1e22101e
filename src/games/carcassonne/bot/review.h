#pragma once

#include "engine/bot.h"
#include "games/carcassonne/bot/fast_random.h"
#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

/// Each seat's chance to win, if these final scores are expected with so many tiles left.
std::vector<double> win_chances(const ExpectedScores& expected, std::size_t seats,
                                std::size_t tiles_left);

/// Compares the legal action `played` with the others, by the search of the highest level.
Analysis review(const State& state, const Action& played, const Budget& budget, FastRandom& random);

}  // namespace parlor::carcassonne
