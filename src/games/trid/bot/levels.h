#pragma once

#include <array>
#include <cstdint>

#include "engine/bot.h"
#include "games/trid/bot/search.h"
#include "games/trid/rules/game_state.h"

namespace parlor::trid {

inline constexpr std::array kRatings = {370,  580,  740,  920,  1100, 1300, 1500, 1750,
                                        1900, 2080, 2240, 2470, 2650, 2860, 3100, 3320};
inline constexpr Ladder kLadder{kRatings, 3, 7, 14};

struct Decision {
  Move move;
  Score score = 0;
  /// The depth of the last complete iteration.
  int depth = 0;
  std::int64_t nodes = 0;
};

/// Chooses a legal move. The game must not be over.
Decision decide(const PositionHistory& positions, parlor::Level level, const Budget& budget,
                Random& random, const nn::Network& network = built_in_network());

/// Whether a search to `depth` has found a mate, and is deep enough to stop.
constexpr bool mate_is_proven(Score score, int depth) {
  return is_mate(score) && depth >= (2 * (kMate - (score < 0 ? -score : score))) - 1;
}

}  // namespace parlor::trid
