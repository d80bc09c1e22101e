#pragma once

#include <vector>

#include "engine/rules.h"

namespace parlor::mahjong {

/// Each is a ratio of two counts, which come from `MahjongGame::tally` or from the engine.
std::vector<Statistic> statistics();

}  // namespace parlor::mahjong
