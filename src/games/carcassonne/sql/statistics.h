#pragma once

#include <vector>

#include "engine/rules.h"

namespace parlor::carcassonne {

/// The figures on a player's profile. They are quotients of the counts from
/// `CarcassonneGame::tally` and `tally_of`.
std::vector<Statistic> statistics();

}  // namespace parlor::carcassonne
