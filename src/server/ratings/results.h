#pragma once

#include <map>
#include <span>

#include "server/ratings/rating.h"
#include "server/tables/model.h"

/// How a finished game counts for its players. Nothing here touches the database.
namespace parlor {

/// The result that goes into a player's totals. Whatever the bot achieved in a resigned seat, that
/// counts as a loss in last place with the fewest points at the table, and the others move up.
SeatResult counted_result(std::span<const SeatRow> seats, Seat seat);

/// Every seat must have a player who is in `before`. Resigned seats share the last place, and a bot
/// in several seats gets the mean of their changes.
std::map<PlayerId, Rating> ratings_after(std::span<const SeatRow> seats,
                                         const std::map<PlayerId, Rating>& before);

}  // namespace parlor
