#pragma once

#include "games/mahjong/formats/mjlog/elements.h"
#include "games/mahjong/rules/result.h"

namespace parlor::mahjong::mjlog {

/// Compares how a hand ended, its yaku, han, fu and payments, and whether and how the game ended.
Result<> compare_results(const Log& log, const Kyoku& stated, const HandResult& result,
                         const Ruleset& rules);

/// The placement results, in tenths. Older logs round each score to thousands, and give the first
/// place what is left.
Points results_of(const Outcome& outcome, bool in_thousands);

/// Nothing for a type that Tenhou does not write.
std::optional<Ending> ending_of(const Ryuukyoku& draw);

}  // namespace parlor::mahjong::mjlog
