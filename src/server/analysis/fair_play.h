#pragma once

#include <set>
#include <string>

#include "engine/match.h"
#include "server/accounts/player.h"
#include "server/services.h"

namespace parlor {

/// The keys of the positions that an analysis has passed through, as each seat sees them.
struct AnalysedPositions {
  std::set<std::string> on_the_way;
  std::set<std::string> last;

  void visit(const Match& match);
};

/// Refuses help with a game that the player has running against people. That covers each position
/// that the game has had, any line that goes on from its present one, and in open play whatever is
/// one action away.
Async<> check_fair_play(Services services, PlayerId player, const Rules& rules,
                        const AnalysedPositions& analysed);

}  // namespace parlor
