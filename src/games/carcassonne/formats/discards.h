#pragma once

#include <vector>

#include "games/carcassonne/formats/turn.h"

namespace parlor::carcassonne {

/// Adds the discards that a file leaves out, each at the first draw at which its tile fits nowhere:
/// the river tiles that play has passed over, and all tiles that remain if the game is over. It is
/// if none of them fits now, or if the file says so (`is_over`) and each can have been discarded.
/// Turns that break the rules come back as they are.
std::vector<Turn> with_discards(const Edition& edition, std::size_t players,
                                std::vector<Turn> turns, bool is_over);

}  // namespace parlor::carcassonne
