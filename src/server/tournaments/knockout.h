#pragma once

#include "server/tournaments/model.h"

/// A knockout has stages, and each round is one more game of its stage's undecided matches.
namespace parlor::tournaments {

/// It has no tables once the knockout is decided.
RoundPlan next_knockout_round(const Tournament& tournament);

/// For each entrant, a number that is the greater the further they have come.
std::map<EntrantId, int> knockout_progress(const Tournament& tournament);

}  // namespace parlor::tournaments
