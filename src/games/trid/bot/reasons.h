#pragma once

#include <span>
#include <vector>

#include "engine/theme.h"
#include "games/trid/bot/score.h"
#include "games/trid/rules/game_state.h"

namespace parlor::trid {

/// A move, the play that the search expects after it, and its score for the player who makes it.
struct Line {
  std::vector<Move> moves;
  Score score = 0;
};

struct Reason {
  Message sentence;
  /// The name of one of the `leaks`.
  std::string_view leak;
};

std::vector<Theme> leaks();

/// Says why `best` is better than `played`, by what happens in the two lines.
Reason reason_for(const PositionHistory& positions, const Line& best, const Line& played);

/// The material that a line wins for the player who begins it, up to its last quiet position.
Score settled_gain(const Position& position, std::span<const Move> moves);

}  // namespace parlor::trid
