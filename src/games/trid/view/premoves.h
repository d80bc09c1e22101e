#pragma once

#include <string>
#include <vector>

#include "games/trid/rules/position.h"

namespace parlor::trid {

/// The paths, such as `b2W-b4N`, that the player who is not to move may be able to play after the
/// opponent's move. Only that player's own pieces count as obstacles, and castling is left out.
std::vector<std::string> premoves(const Position& position);

}  // namespace parlor::trid
