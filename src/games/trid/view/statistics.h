#pragma once

#include <vector>

#include "engine/rules.h"
#include "games/trid/rules/game_state.h"

namespace parlor::trid {

SeatTally tally_of_moves(const Play& play, Seat seat);

/// They divide those counts, and the ones that core/tally.h gives in any game.
std::vector<Statistic> statistics();

}  // namespace parlor::trid
