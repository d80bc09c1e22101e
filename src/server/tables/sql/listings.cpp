#include "server/tables/sql/listings.h"

#include <algorithm>

#include "base/text.h"
#include "server/tables/sql/games.h"

namespace parlor::sql {

GameListing listing_of(Connection& connection, GameId game) {
  Rows row = connection.query(
      "SELECT public_id, name, kind, created_at, "
      "status, ending, number_of_moves, start_time, end_time, awaits_server, options, "
      "clock_bank, clock_increment, clock_per_move, rated, listed FROM game WHERE id = ?",
      game);
  row.next();
  return {.public_id = row.text(0),
          .name = row.text(1),
          .kind = row.text(2),
          .created_at = row.integer(3),
          .progress = progress_in(row, 4),
          .seats = read_seats(connection, game),
          .options = options_from_json(row.text(10)).value_or(Options()),
          .clock = clock_in(row, 11),
          .rated = row.flag(14),
          .listed = row.flag(15),
          .made_by = read_host(connection, game)};
}

std::vector<GameListing> listings_of(Connection& connection, Rows games) {
  std::vector<GameListing> listings;
  while (games.next()) listings.push_back(listing_of(connection, games.integer(0)));
  return listings;
}

std::vector<GameListing> games_of(Connection& connection, PlayerId player, std::size_t offset,
                                  std::size_t limit) {
  // A player may have finished thousands, and those have an index in their order.
  Rows open = connection.query(
      "SELECT game_id FROM (SELECT game_id, to_move, deadline, asked_at FROM seat "
      "WHERE player_id = ?1 AND result_id = 1 UNION ALL "
      "SELECT game_id, to_move, deadline, asked_at FROM seat "
      "WHERE invited_id = ?1 AND result_id = 1 UNION ALL "
      "SELECT id, FALSE, NULL, NULL FROM game WHERE host_id = ?1 AND end_time IS NULL "
      "AND NOT EXISTS (SELECT 1 FROM seat WHERE game_id = game.id "
      "AND (player_id = ?1 OR invited_id = ?1))) AS mine "
      "ORDER BY to_move DESC, deadline NULLS LAST, asked_at, game_id DESC",
      player);
  std::vector<GameListing> games;
  while (games.size() < limit && open.next()) {
    if (offset == 0) games.push_back(listing_of(connection, open.integer(0)));
    if (offset > 0) --offset;
  }
  std::ranges::move(finished_games_of(connection, player, offset, limit - games.size()),
                    std::back_inserter(games));
  return games;
}

std::vector<GameListing> finished_games_of(Connection& connection, PlayerId player,
                                           std::size_t offset, std::size_t limit) {
  return listings_of(connection,
                     connection.query("SELECT game_id FROM played WHERE player_id = ? "
                                      "ORDER BY end_time DESC, game_id DESC LIMIT ? OFFSET ?",
                                      player, limit, offset));
}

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

std::vector<GameListing> lobby_for(Connection& connection, PlayerId player, std::size_t limit) {
  return listings_of(
      connection,
      connection.query(
          "SELECT id FROM game "
          "WHERE end_time IS NULL AND id IN (SELECT id FROM game WHERE listed AND end_time IS NULL "
          "UNION SELECT game_id FROM seat WHERE player_id = ?1 AND result_id = 1 "
          "UNION SELECT id FROM game WHERE host_id = ?1 AND end_time IS NULL) "
          "ORDER BY id DESC LIMIT ?2",
          player, limit));
}

Result<std::string> find_game(Connection& connection, const std::string& name) {
  Rows row = connection.query(
      "SELECT public_id FROM game WHERE public_id = ?1 OR name = ?1 "
      "ORDER BY public_id = ?1 DESC, id DESC LIMIT 1",
      name);
  if (!row.next()) return refuse(Code::kNotFound, "there is no game " + in_quotes(name));
  return row.text(0);
}

std::vector<std::string> games_on_the_clock(Connection& connection) {
  return first_column(
      connection.query("SELECT public_id FROM game "
                       "WHERE status = 'playing' AND clock_bank + clock_per_move > 0 ORDER BY id"));
}

std::vector<std::string> expired_tables(Connection& connection, Millis now) {
  return first_column(connection.query(
      "SELECT public_id FROM game WHERE status = 'waiting' AND expires_at <= ? ORDER BY expires_at",
      now));
}

std::vector<std::string> games_awaiting_server(Connection& connection) {
  return first_column(
      connection.query("SELECT public_id FROM game WHERE awaits_server ORDER BY id"));
}

std::vector<std::string> all_games(Connection& connection) {
  return first_column(connection.query("SELECT public_id FROM game ORDER BY id"));
}

}  // namespace parlor::sql
