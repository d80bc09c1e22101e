#pragma once

#include "store/model.h"
#include "store/sql/catalogue_rows.h"
#include "store/sql/connection.h"
#include "store/sql/placement_rows.h"

/// The SQL behind the functions of the same names in `Store`.
namespace parlor::sql {

Checked<GameId> add_game(Connection& connection, const CatalogueIds& ids, const GameHeader& header,
                         const GameChange& first);
/// `moved` stands for the placements of `change`.
void append(Connection& connection, const CatalogueIds& ids, GameId game, const GameChange& change,
            const PlacementChange& moved);

Checked<StoredGame> load_game(Connection& connection, const Catalogues& catalogues,
                              const std::string& public_id);
Checked<std::vector<Entry>> entries_after(Connection& connection, const CatalogueIds& ids,
                                          GameId game, std::size_t known);
GameListing listing_of(Connection& connection, GameId game);
/// `games` has their ids as its first column.
std::vector<GameListing> listings_of(Connection& connection, Rows games);
std::vector<GameListing> games_of(Connection& connection, PlayerId player, std::size_t offset,
                                  std::size_t limit);
/// The latest first.
std::vector<GameListing> finished_games_of(Connection& connection, PlayerId player,
                                           std::size_t offset, std::size_t limit);
std::vector<GameListing> lobby_for(Connection& connection, PlayerId player, std::size_t limit);
Checked<std::string> find_game(Connection& connection, const std::string& name);
std::vector<std::string> games_on_the_clock(Connection& connection);
std::vector<std::string> expired_tables(Connection& connection, Millis now);
std::vector<std::string> games_awaiting_server(Connection& connection);
std::vector<std::string> all_games(Connection& connection);

}  // namespace parlor::sql
