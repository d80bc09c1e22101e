#pragma once

#include <vector>

#include "engine/rules.h"

namespace parlor::mahjong {

/// They divide the counts of `MahjongGame::tally`, and those that core/tally.h gives in any game.
std::vector<Statistic> statistics();

}  // namespace parlor::mahjong
