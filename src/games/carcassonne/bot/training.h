#pragma once

#include "engine/training.h"

namespace parlor::carcassonne {

std::string features_hash();

/// Self-play adds a row to `turns` for the position before each turn: the number of turns that
/// follow, the seats, its claims, and whether another move than the best was tried. `projected`,
/// `evaluation` and `change` have the scores by seat if the game ended now, as the networks expect
/// them, and how that is expected to change in the turn. `supplies` has the inputs of each seat,
/// `claims` those of each claim, and `owners` each claim's kind and seat. For some turns,
/// `placing_counts` has the number of placements, `placings` their inputs, and `placing_losses` how
/// much worse than the best each is.
const Training& training();

}  // namespace parlor::carcassonne
