#pragma once

#include <vector>

#include "base/message.h"
#include "games/trid/bot/score.h"
#include "games/trid/rules/game_state.h"

namespace parlor::trid {

/// A move, the play that the search expects after it, and its score for the player who makes it.
struct Line {
  std::vector<Move> moves;
  Score score = 0;
};

/// Says why `best` is better than `played`, by what happens in the two lines.
Message reason_for(const PositionHistory& positions, const Line& best, const Line& played);

}  // namespace parlor::trid
