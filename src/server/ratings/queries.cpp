#include <set>

#include "engine/parts/statistics.h"
#include "server/ratings/results.h"
#include "store/sql/company_rows.h"

namespace parlor::sql {
namespace {

void add_to_histories(Connection& connection, GameId game, const Snapshot& finished) {
  std::set<PlayerId> players;
  for (const SeatRow& row : finished.seats) {
    if (!row.player || !players.insert(row.player->id).second) continue;
    connection.run("INSERT INTO played (game_id, player_id, end_time) VALUES (?, ?, ?)", game,
                   row.player->id, finished.progress.end_time);
  }
}

void add_to_totals(Connection& connection, const std::string& kind, const Snapshot& finished) {
  for (Seat seat = 0; seat < finished.seats.size(); ++seat) {
    const auto& player = finished.seats[seat].player;
    if (!player) continue;
    const SeatTally by_result =
        tally_of(counted_result(finished.seats, seat), seat, finished.seats.size());
    for (const SeatTally* tally : {&by_result, &finished.tallies.at(seat)}) {
      for (const auto& [name, count] : *tally) {
        connection.run(
            "INSERT INTO tally (player_id, kind, tally_name, total) VALUES (?, ?, ?, ?) "
            "ON CONFLICT (player_id, kind, tally_name) "
            "DO UPDATE SET total = tally.total + excluded.total",
            player->id, kind, name, count);
      }
    }
  }
}

void change_ratings(Connection& connection, GameId game, const std::string& kind,
                    std::span<const SeatRow> seats) {
  std::map<PlayerId, Rating> before;
  std::map<PlayerId, std::int64_t> games;
  for (const SeatRow& row : seats) {
    const PlayerId player = row.player.value().id;
    const SeatRating known = rating_of(connection, player, kind);
    before[player] = known.rating;
    games[player] = known.games;
  }
  for (const auto& [player, after] : ratings_after(seats, before)) {
    connection.run(
        "INSERT INTO rating_change (game_id, player_id, kind, games_before, mu_before, "
        "sigma_before, mu_after, sigma_after) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        game, player, kind, games[player], before[player].mu, before[player].sigma, after.mu,
        after.sigma);
    connection.run(
        "INSERT INTO rating (player_id, kind, mu, sigma, conservative, games, ranked) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, EXISTS (SELECT 1 FROM ranked_player WHERE id = ?1)) "
        "ON CONFLICT (player_id, kind) "
        "DO UPDATE SET mu = ?3, sigma = ?4, conservative = ?5, games = ?6",
        player, kind, after.mu, after.sigma, after.conservative(), games[player] + 1);
  }
  for (Seat seat = 0; seat < seats.size(); ++seat) {
    const SeatResult counted = counted_result(seats, seat);
    connection.run(
        "UPDATE rating SET wins = wins + ?, draws = draws + ?, losses = losses + ?, "
        "points_won = points_won + ? WHERE player_id = ? AND kind = ?",
        counted.result == "win", counted.result == "draw", counted.result == "lose", counted.points,
        seats[seat].player.value().id, kind);
  }
}

/// A player who never saw the game begin, or a bot that the server kept waiting, showed no skill.
bool lost_by_accident(Connection& connection, GameId game) {
  return connection
      .find(
          "SELECT 1 FROM journal t JOIN player p ON p.id = t.player_id "
          "WHERE t.game_id = ?1 AND t.type = 'time_out' AND (p.bot IS NOT NULL OR NOT EXISTS "
          "(SELECT 1 FROM journal WHERE game_id = ?1 AND seat = t.seat AND type = 'action'))",
          game)
      .has_value();
}

}  // namespace

void add_to_careers(Connection& connection, GameId game, const Snapshot& finished) {
  Rows row = connection.query(
      "SELECT kind, rated, known_deal OR start_position IS NOT NULL OR "
      "EXISTS (SELECT 1 FROM journal WHERE game_id = ?1 AND agent = 'copy') "
      "FROM game WHERE id = ?1",
      game);
  row.next();
  const std::string kind = row.text(0);
  const bool rated = row.flag(1);
  const bool arranged = row.flag(2);

  add_to_histories(connection, game, finished);
  if (!arranged) add_to_totals(connection, kind, finished);
  if (rated && !lost_by_accident(connection, game))
    change_ratings(connection, game, kind, finished.seats);
}

}  // namespace parlor::sql
