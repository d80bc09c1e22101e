#pragma once

#include "engine/training.h"

namespace parlor::trid {

std::string features_hash();

/// Self-play adds a row to `plies` for each move: the number of plies that follow it, the search's
/// score and the game's points for White, the direction of the player to move, and whether the
/// position is an example. Each example has a row in `indices` and in `values`, which list the
/// network's inputs, and one in `material`.
const Training& training();

}  // namespace parlor::trid
