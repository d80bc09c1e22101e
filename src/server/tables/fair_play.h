#pragma once

#include <set>
#include <string>

#include "engine/match.h"
#include "server/accounts/player.h"
#include "server/services.h"

/// Nobody gets the engine's help with a game that they have running against people.
namespace parlor {

struct TableState;

/// The keys of the positions that an analysis has passed through, as each seat sees them.
struct AnalysedPositions {
  std::set<std::string> on_the_way;
  std::set<std::string> last;

  void visit(const Match& match);
};

/// For an analysis. It refuses each position that a running game has had, any line that goes on
/// from its present one, and in open play whatever is one action away.
Async<> check_fair_play(Services services, PlayerId player, const Rules& rules,
                        const AnalysedPositions& analysed);

/// For the review of a stored game, and for its drills. It refuses a game that could have been
/// copied from a running one: it is the newer of the two, it is imported or arranged, and it passes
/// through the present position.
Async<> check_fair_review(Services services, PlayerId player, std::string public_id);

/// For a new table. It refuses one at which a bot could play on from the present position of a
/// running game of the host's.
Async<> check_fair_table(Services services, const TableState& table);

}  // namespace parlor
