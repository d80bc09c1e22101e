#pragma once

#include <cstdint>
#include <span>

#include "engine/bot.h"
#include "games/trid/bot/search.h"
#include "games/trid/rules/position_history.h"

namespace parlor::trid {

struct Decision {
  Move move;
  Score score = 0;
  /// The last that was searched to its end.
  int depth = 0;
  std::int64_t nodes = 0;
};

/// A legal move for the player to move, in a game that is not over.
Decision decide(const Course& course, parlor::Level level, const Budget& budget, Random& random,
                const Weights& weights = kWeights);

/// Whether a search to `depth` has seen a mate so clearly that a deeper one would change nothing.
constexpr bool sees_the_end(Score score, int depth) {
  return is_mate(score) && depth >= (2 * (kMate - (score < 0 ? -score : score))) - 1;
}

}  // namespace parlor::trid
