#pragma once

#include <optional>
#include <string>

#include "server/tables/update.h"
#include "net/wire/body.h"

/// The JSON that several bodies have in common.
namespace parlor::net {

boost::json::value player_json(const Player& player);
/// Null for a player without an id.
boost::json::value player_json_if_any(const Player& player);
boost::json::value seats_json(const Seating& seating, const Seating& invited);
std::string clock_json(const ClockSetting& clock);
void add_outcome(Body& body, const std::optional<Outcome>& outcome);
/// As `player` may see it; a stranger's id is 0.
std::string listing_json(const GameListing& game, PlayerId player);

}  // namespace parlor::net
