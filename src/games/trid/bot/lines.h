#pragma once

#include <span>

#include "games/trid/bot/reasons.h"
#include "games/trid/bot/search.h"

namespace parlor::trid {

struct SearchedLines {
  /// The best first.
  std::vector<Line> lines;
  int depth = 0;
};

/// Searches for several moves to the same depth: each of `named`, and the best `others` among the
/// rest. The game must not be over.
SearchedLines search_lines(const PositionHistory& positions, std::span<const Move> named,
                           std::size_t others, const Budget& budget);

}  // namespace parlor::trid
