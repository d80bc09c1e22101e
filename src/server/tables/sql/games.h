#pragma once

#include <map>
#include <string>

#include "base/text.h"
#include "server/services.h"
#include "server/tables/model.h"

namespace parlor {

/// May refuse with `kNameTaken`, or with `kRateLimited` if the host has `most_open` games that are
/// not over.
Async<GameId> add_game(Database& database, GameHeader header, GameChange first,
                       std::int64_t most_open = INT64_MAX);
/// The same within a transaction, without the limit and without notifying other servers.
Result<GameId> insert_game(Connection& db, const sql::CatalogueIds& ids, const GameHeader& header,
                           const GameChange& first);

/// Describes a game that was played here, and whose last entry is stored.
FinishedGame finished_game(Connection& db, GameId game, const Snapshot& rows);

/// A game that was played with real pieces.
struct RealGame {
  std::string kind;
  Setup setup;
  bool rated = false;
  /// One with the id 0 is only a name, and makes the game unrated.
  std::vector<Player> players;
  std::vector<SeatResult> results;
  Millis at = 0;
};

/// Stores a game that has a result and no journal, and runs each feature's `on_game_finished`.
GameId insert_real_game(Connection& db, const RealGame& played);

/// Appends in one transaction, or refuses with `kConflict` if another writer came first. The entry
/// that finishes a game runs each feature's `on_game_finished` in that transaction.
Async<> append_entries(Database& database, const GameHeader& header, GameChange change);

/// The journal and the snapshot are read in one transaction.
Async<StoredGame> load_game(Database& database, std::string public_id);
Async<JournalTail> journal_tail(Database& database, const GameHeader& header, std::size_t known);

inline Refused no_game(std::string_view name) {
  return refuse(Code::kNotFound, tr("there is no game {name}", in_quotes(name)));
}

/// Returns the refusal that players may see for a game that failed to load. The message of a
/// mismatch quotes the journal, which may be secret, so that goes to the log instead.
Refusal hide_damage(std::string_view public_id, const Refusal& refusal);

/// Loads a game for a player's request, and calls `work` with it on another thread. It does not
/// touch the live table.
template <class Work, class T = ValueFrom<Work&, const StoredGame&>>
Async<T> with_stored_game(Services services, std::string public_id, Work work) {
  auto game = co_await load_game(*services.db, public_id).settled();
  if (!game) co_return Refused(hide_damage(public_id, game.error()));
  auto made = co_await services.loop
                  ->run_in(Lane::kRequests,
                           [&] {
                             // A long journal takes time to free, too.
                             const StoredGame taken = *std::move(game);
                             return work(taken);
                           })
                  .settled();
  if (!made) co_return Refused(hide_damage(public_id, made.error()));
  co_return made;
}

/// Reads the columns `status, ending, number_of_moves, start_time, end_time, awaits_server` from
/// `first` on.
Progress progress_in(const Rows& rows, int first);
/// Reads the columns `clock_bank, clock_increment, clock_per_move, clock_refill` from `first` on.
ClockSetting clock_in(const Rows& rows, int first);
std::map<GameId, std::vector<SeatRow>> read_seats(Connection& db, const std::vector<GameId>& games);

}  // namespace parlor
