#pragma once

#include "engine/rules.h"

namespace parlor::mahjong {

/// The places and the placement results of scores that were typed in.
Result<Outcome> outcome_of_scores(const Setup& setup, const FinalScores& given);

}  // namespace parlor::mahjong
