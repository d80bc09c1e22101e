#pragma once

#include "games/trid/bot/lines.h"
#include "records/puzzles.h"

namespace parlor::trid {

inline constexpr int kLongestPuzzleMate = 3;
/// The search that finds a puzzle's moves.
inline constexpr std::int64_t kMiningNodes = 12'000;

/// Whether the first of the best two lines wins, and the second is far behind.
bool stands_out(const SearchedLines& found);

std::vector<Puzzle> mine_puzzles(const std::string& seed);

}  // namespace parlor::trid
