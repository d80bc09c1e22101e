#pragma once

#include <vector>

#include "games/carcassonne/formats/turn.h"

namespace parlor::carcassonne {

/// Adds the discards that a file leaves out, each at the first draw at which its tile fits nowhere.
/// These are the river tiles that play has skipped, and all remaining tiles if the game is over.
/// The game counts as over if each of them can have been discarded, and either none fits now or the
/// file says so (`is_over`). Turns that break the rules are returned unchanged.
std::vector<Turn> with_discards(const Edition& edition, std::size_t players,
                                std::vector<Turn> turns, bool is_over);

}  // namespace parlor::carcassonne
