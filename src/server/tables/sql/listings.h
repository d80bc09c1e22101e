#pragma once

#include "store/company_store.h"
#include "server/tables/model.h"
#include "db/connection.h"

/// The SQL that finds games and lists them, without their journals.
namespace parlor::sql {

GameListing listing_of(Connection& connection, GameId game);
/// `games` has their ids as its first column.
std::vector<GameListing> listings_of(Connection& connection, Rows games);
std::vector<GameListing> games_of(Connection& connection, PlayerId player, std::size_t offset,
                                  std::size_t limit);
/// The latest first.
std::vector<GameListing> finished_games_of(Connection& connection, PlayerId player,
                                           std::size_t offset, std::size_t limit);
LobbyGames lobby(Connection& connection, std::size_t limit);
std::vector<GameListing> lobby_for(Connection& connection, PlayerId player, std::size_t limit);
Result<std::string> find_game(Connection& connection, const std::string& name);
std::vector<std::string> games_on_the_clock(Connection& connection);
std::vector<std::string> expired_tables(Connection& connection, Millis now);
std::vector<std::string> games_awaiting_server(Connection& connection);
std::vector<std::string> all_games(Connection& connection);

}  // namespace parlor::sql
