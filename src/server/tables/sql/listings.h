#pragma once

#include <string>
#include <vector>

#include "server/tables/model.h"

namespace parlor {

/// Keeps the order of `games`, each of which must exist.
std::vector<GameListing> listings_of(Connection& db, const std::vector<GameId>& games);
/// `games` has their ids as its first column.
std::vector<GameListing> listings_of(Connection& db, Rows games);

/// Those that wait for the player come first, by deadline. Then come other open ones, with
/// invitations and the tables that the player made, and then finished ones. Otherwise the newest
/// come first.
std::vector<GameListing> games_of(Connection& db, PlayerId player, std::size_t offset,
                                  std::size_t limit);
/// Returns the latest first.
std::vector<GameListing> finished_games_of(Connection& db, PlayerId player, std::size_t offset,
                                           std::size_t limit);

struct DeclinedTable {
  std::string public_id;
  std::string kind;
  Millis at;
  Player by;
};
/// The host's challenges that others have declined, the latest first.
std::vector<DeclinedTable> declined_tables(Connection& db, PlayerId host, Millis since,
                                           std::size_t limit);

/// The games that are not over, and are listed or the player's own; newest first.
std::vector<GameListing> lobby_for(Connection& db, PlayerId player, std::size_t limit);

/// The public id of the game with this id, or else of the newest with this name.
Result<std::string> find_game(Connection& db, const std::string& name);

/// These return public ids, oldest game first.
std::vector<std::string> games_on_the_clock(Connection& db);
std::vector<std::string> expired_tables(Connection& db, Millis now);
std::vector<std::string> games_awaiting_server(Connection& db);
std::vector<std::string> all_game_ids(Connection& db);

}  // namespace parlor
