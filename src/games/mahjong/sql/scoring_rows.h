#pragma once

#include <vector>

#include "engine/rules.h"
#include "games/mahjong/rules/result.h"

/// Payments as rows of the table `scoring`. A seat's rows add up to what it has gained or lost.
namespace parlor::mahjong {

Scoring scoring_of_riichi(Seat seat, const Scoreboard& scoreboard);
void add_scorings(const HandResult& result, const Ruleset& rules, std::vector<Scoring>& scorings);

}  // namespace parlor::mahjong
