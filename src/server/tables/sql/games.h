#pragma once

#include "server/tables/model.h"
#include "db/catalogues.h"
#include "db/connection.h"
#include "server/tables/sql/placements.h"

/// The SQL behind the functions of the same names in `Store`, and what they share.
namespace parlor::sql {

Result<GameId> add_game(Connection& connection, const CatalogueIds& ids, const GameHeader& header,
                        const GameChange& first);
/// Refuses a host who has `most` games that are not over.
Result<> check_open_tables(Connection& connection, PlayerId host, std::int64_t most);
/// `moved` stands for the placements of `change`.
void append(Connection& connection, const CatalogueIds& ids, GameId game, const GameChange& change,
            const PlacementChange& moved);

Result<StoredGame> load_game(Connection& connection, const Catalogues& catalogues,
                             const std::string& public_id);
Result<std::vector<Entry>> entries_after(Connection& connection, const CatalogueIds& ids,
                                         GameId game, std::size_t known);

/// Reads the columns `status, ending, number_of_moves, start_time, end_time, awaits_server` from
/// `first` on.
Progress progress_in(const Rows& rows, int first);
/// Reads the columns `clock_bank, clock_increment, clock_per_move` from `first` on.
ClockSetting clock_in(const Rows& rows, int first);
/// With id 0 for an imported game.
Player read_host(Connection& connection, GameId game);
std::vector<SeatRow> read_seats(Connection& connection, GameId game);

}  // namespace parlor::sql
