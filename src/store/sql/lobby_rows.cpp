#include "store/sql/company_rows.h"
#include "store/sql/game_rows.h"

namespace parlor::sql {

LobbyGames lobby(Connection& connection, std::size_t limit) {
  LobbyGames games;
  games.open = listings_of(
      connection,
      connection.query("SELECT id FROM game g "
                       "WHERE listed AND end_time IS NULL AND status = 'waiting' "
                       "AND EXISTS (SELECT 1 FROM seat WHERE game_id = g.id "
                       "AND player_id IS NULL AND invited_id IS NULL) ORDER BY id DESC LIMIT ?",
                       limit));
  games.playing = listings_of(
      connection, connection.query("SELECT id FROM game "
                                   "WHERE listed AND end_time IS NULL AND status = 'playing' "
                                   "ORDER BY id DESC LIMIT ?",
                                   limit));
  return games;
}

}  // namespace parlor::sql
