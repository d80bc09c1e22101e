#include "server/tables/sql/listings.h"

#include <algorithm>
#include <map>

#include "db/in_list.h"
#include "server/accounts/player.h"
#include "server/tables/sql/games.h"

namespace parlor {

std::vector<GameListing> listings_of(Connection& db, const std::vector<GameId>& games) {
  if (games.empty()) return {};
  auto seats = read_seats(db, games);
  Rows rows = sql::query_in(
      db,
      "SELECT public_id, g.name, kind, g.created_at, "
      "status, ending, number_of_moves, start_time, end_time, awaits_server, options, "
      "clock_bank, clock_increment, clock_per_move, clock_refill, rated, listed, g.id, "
      "p.id, p.name, p.account_name IS NOT NULL, p.bot "
      "FROM game g LEFT JOIN player p ON p.id = g.host_id WHERE g.id IN ({})",
      games);
  std::map<GameId, GameListing> found;
  while (rows.next()) {
    const GameId game = rows.integer(17);
    found[game] = {.public_id = rows.text(0),
                   .name = rows.text(1),
                   .kind = rows.text(2),
                   .created_at = rows.integer(3),
                   .progress = progress_in(rows, 4),
                   .seats = std::move(seats[game]),
                   .options = options_from_json(rows.text(10)).value_or(Options()),
                   .clock = clock_in(rows, 11),
                   .rated = rows.flag(15),
                   .listed = rows.flag(16),
                   .made_by = player_in(rows, 18)};
  }
  std::vector<GameListing> listings;
  listings.reserve(games.size());
  for (const GameId game : games) listings.push_back(found.at(game));
  return listings;
}

std::vector<GameListing> listings_of(Connection& db, Rows games) {
  std::vector<GameId> ids;
  while (games.next()) ids.push_back(games.integer(0));
  return listings_of(db, ids);
}

std::vector<GameListing> games_of(Connection& db, PlayerId player, std::size_t offset,
                                  std::size_t limit) {
  // Open games are queried separately, since a player may have thousands of finished ones, which
  // have an index in their order.
  Rows open = db.query(
      "SELECT game_id FROM (SELECT game_id, to_move, deadline, asked_at FROM seat "
      "WHERE player_id IN (SELECT id FROM player WHERE id = ?1 OR host_id = ?1) AND result_id = 1 "
      "UNION ALL "
      "SELECT game_id, to_move, deadline, asked_at FROM seat "
      "WHERE invited_id = ?1 AND result_id = 1 UNION ALL "
      "SELECT id, FALSE, NULL, NULL FROM game WHERE host_id = ?1 AND end_time IS NULL "
      "AND NOT EXISTS (SELECT 1 FROM seat WHERE game_id = game.id "
      "AND (player_id = ?1 OR invited_id = ?1))) AS mine GROUP BY game_id "
      "ORDER BY max(CASE WHEN to_move THEN 1 ELSE 0 END) DESC, min(deadline) NULLS LAST, "
      "min(asked_at), game_id DESC",
      player);
  std::vector<GameId> ids;
  while (ids.size() < limit && open.next()) {
    if (offset == 0) ids.push_back(open.integer(0));
    if (offset > 0) --offset;
  }
  std::vector<GameListing> games = listings_of(db, ids);
  // A game at a real table has no table to open.
  Rows finished = db.query(
      "SELECT game_id FROM played WHERE player_id = ? "
      "AND game_id NOT IN (SELECT id FROM game WHERE real_table) "
      "ORDER BY end_time DESC, game_id DESC LIMIT ? OFFSET ?",
      player, limit - games.size(), offset);
  std::ranges::move(listings_of(db, std::move(finished)), std::back_inserter(games));
  return games;
}

std::vector<GameListing> finished_games_of(Connection& db, PlayerId player, std::size_t offset,
                                           std::size_t limit) {
  return listings_of(db, db.query("SELECT game_id FROM played WHERE player_id = ? "
                                  "ORDER BY end_time DESC, game_id DESC LIMIT ? OFFSET ?",
                                  player, limit, offset));
}

std::vector<DeclinedTable> declined_tables(Connection& db, PlayerId host, Millis since,
                                           std::size_t limit) {
  Rows rows = db.query(
      "SELECT g.public_id, g.kind, g.end_time, p.id, p.name, p.account_name IS NOT NULL, p.bot "
      "FROM game g JOIN player p ON p.id = "
      "(SELECT player_id FROM journal WHERE game_id = g.id ORDER BY sequence DESC LIMIT 1) "
      "WHERE g.host_id = ?1 AND g.ending = 'declined' AND g.end_time >= ?2 AND p.id <> ?1 "
      "ORDER BY g.end_time DESC LIMIT ?3",
      host, since, limit);
  std::vector<DeclinedTable> tables;
  while (rows.next())
    tables.push_back({rows.text(0), rows.text(1), rows.integer(2), player_in(rows, 3)});
  return tables;
}

std::vector<GameListing> lobby_for(Connection& db, PlayerId player, std::size_t limit) {
  return listings_of(
      db,
      db.query(
          "SELECT id FROM game "
          "WHERE end_time IS NULL AND id IN (SELECT id FROM game WHERE listed AND end_time IS NULL "
          "UNION SELECT game_id FROM seat WHERE player_id = ?1 AND result_id = 1 "
          "UNION SELECT id FROM game WHERE host_id = ?1 AND end_time IS NULL) "
          "ORDER BY id DESC LIMIT ?2",
          player, limit));
}

Result<std::string> find_game(Connection& db, const std::string& name) {
  Rows row = db.query(
      "SELECT public_id FROM game WHERE public_id = ?1 OR name = ?1 "
      "ORDER BY public_id = ?1 DESC, id DESC LIMIT 1",
      name);
  if (!row.next()) return no_game(name);
  return row.text(0);
}

std::vector<std::string> games_on_the_clock(Connection& db) {
  return sql::first_column(
      db.query("SELECT public_id FROM game "
               "WHERE status = 'playing' AND clock_bank + clock_per_move > 0 ORDER BY id"));
}

std::vector<std::string> expired_tables(Connection& db, Millis now) {
  return sql::first_column(db.query(
      "SELECT public_id FROM game WHERE status = 'waiting' AND expires_at <= ? ORDER BY expires_at",
      now));
}

std::vector<std::string> games_awaiting_server(Connection& db) {
  return sql::first_column(db.query("SELECT public_id FROM game WHERE awaits_server ORDER BY id"));
}

std::vector<std::string> all_game_ids(Connection& db) {
  return sql::first_column(db.query("SELECT public_id FROM game WHERE NOT real_table ORDER BY id"));
}

}  // namespace parlor
