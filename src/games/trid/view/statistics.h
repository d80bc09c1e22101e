#pragma once

#include <vector>

#include "engine/rules.h"
#include "games/trid/view/scoresheet.h"

namespace parlor::trid {

SeatTally tally_of_moves(const Scoresheet& sheet, Seat seat);

/// Each is a ratio of those counts and the ones that `tally_of` gives in any game.
std::vector<Statistic> statistics();

}  // namespace parlor::trid
