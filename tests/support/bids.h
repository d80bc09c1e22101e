#pragma once

#include "engine/rules.h"

namespace parlor::test {

/// A small game with all that chess lacks: two to six seats, a shuffle for each hand, hidden cards,
/// simultaneous answers, and actions of several steps.
///
/// Each seat gets two of eighteen cards. All `bid` one at once and in secret; the bids are shown,
/// and the highest bidder will `take` a point or `give` it to the next seat.
const Rules& bids();

/// The same game, but its view tells everybody who has bid already.
const Rules& leaky_bids();

/// The real games, and then `bids`.
Registry test_games();

}  // namespace parlor::test
