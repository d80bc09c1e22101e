#pragma once

#include "server/tournaments/model.h"

namespace parlor::tournaments {

/// Refuses while a result is missing, and when the format has no further round.
Result<> check_next_round(const Tournament& tournament);

/// Pairs the next round by the tournament's format. It is too slow for the loop.
Result<RoundPlan> plan_next_round(const Tournament& tournament);

}  // namespace parlor::tournaments
