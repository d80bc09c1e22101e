#pragma once

#include <vector>

#include "games/carcassonne/records/turn.h"

namespace parlor::carcassonne {

/// Adds the discards that a file leaves out, each at the first draw at which its tile fits nowhere:
/// the river tiles that play has passed over, and all tiles that remain if every one of them can
/// have been discarded. Turns that break the rules come back as they are.
std::vector<Turn> with_discards(const Edition& edition, std::size_t players,
                                std::vector<Turn> turns);

}  // namespace parlor::carcassonne
