#include "server/ratings/queries.h"

#include <algorithm>
#include <map>

#include "db/in_list.h"
#include "server/ratings/results.h"

namespace parlor {
namespace {

constexpr int kPointsInAGraph = 200;

Rating rating_in(const Rows& rows, int first) { return {rows.real(first), rows.real(first + 1)}; }

/// Reads the columns `mu, sigma, games, wins, draws, losses, points_won` from `first` on.
RatedJson rated_in(const Rows& rows, int first) {
  const Rating rating = rating_in(rows, first);
  return {{rows.integer(first + 3), rows.integer(first + 4), rows.integer(first + 5),
           rounded(rows.real(first + 6), 10)},
          std::nullopt,
          rating.shown(),
          rating.uncertainty(),
          rating.conservative(),
          rows.integer(first + 2)};
}

std::int64_t rank_of(Connection& db, const std::string& kind, long conservative) {
  return 1 + db.find("SELECT count(*) FROM rating WHERE ranked AND kind = ? AND conservative > ?",
                     kind, conservative)
                 .value_or(0);
}

void change_ratings(Connection& db, GameId game, const std::string& kind,
                    std::span<const SeatRow> seats) {
  std::map<PlayerId, Rating> before;
  std::map<PlayerId, std::int64_t> games;
  for (const SeatRow& row : seats) {
    const PlayerId player = row.player.value().id;
    const SeatRating known = current_rating(db, player, kind);
    before[player] = known.rating;
    games[player] = known.games;
  }
  for (const auto& [player, after] : ratings_after(seats, before)) {
    db.run(
        "INSERT INTO rating_change (game_id, player_id, kind, games_before, mu_before, "
        "sigma_before, mu_after, sigma_after) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        game, player, kind, games[player], before[player].mu, before[player].sigma, after.mu,
        after.sigma);
    db.run(
        "INSERT INTO rating (player_id, kind, mu, sigma, conservative, games, ranked) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, EXISTS (SELECT 1 FROM ranked_player WHERE id = ?1)) "
        "ON CONFLICT (player_id, kind) "
        "DO UPDATE SET mu = ?3, sigma = ?4, conservative = ?5, games = ?6",
        player, kind, after.mu, after.sigma, after.conservative(), games[player] + 1);
  }
  for (Seat seat = 0; seat < seats.size(); ++seat) {
    const SeatResult counted = counted_result(seats, seat);
    db.run(
        "UPDATE rating SET wins = wins + ?, draws = draws + ?, losses = losses + ?, "
        "points_won = points_won + ? WHERE player_id = ? AND kind = ?",
        counted.result == "win", counted.result == "draw", counted.result == "lose", counted.points,
        seats[seat].player.value().id, kind);
  }
}

/// Such a game is not rated: a player who never saw it begin, or a bot that the server kept
/// waiting, showed no skill.
bool lost_by_accident(Connection& db, GameId game) {
  return db
      .find(
          "SELECT 1 FROM journal t JOIN player p ON p.id = t.player_id "
          "WHERE t.game_id = ?1 AND t.type = 'time_out' AND (p.bot IS NOT NULL OR NOT EXISTS "
          "(SELECT 1 FROM journal WHERE game_id = ?1 AND seat = t.seat AND moves IS NOT NULL))",
          game)
      .has_value();
}

}  // namespace

void rate_game(Connection& db, const FinishedGame& game) {
  if (game.rated && !lost_by_accident(db, game.id))
    change_ratings(db, game.id, game.kind, game.rows.seats);
}

SeatRating current_rating(Connection& db, PlayerId player, const std::string& kind) {
  Rows row = db.query("SELECT mu, sigma, games FROM rating WHERE player_id = ? AND kind = ?",
                      player, kind);
  return row.next() ? SeatRating{rating_in(row, 0), row.integer(2)} : SeatRating();
}

std::map<std::string, SeatRating> ratings_in_games(Connection& db,
                                                   const std::vector<std::string>& public_ids,
                                                   PlayerId player) {
  // The player is picked out here. Given that condition, PostgreSQL reads their whole career.
  Rows rows = sql::query_in(
      db,
      "SELECT mu_before, sigma_before, games_before, mu_after, sigma_after, public_id, player_id "
      "FROM game g JOIN rating_change c ON c.game_id = g.id WHERE public_id IN ({})",
      public_ids);
  std::map<std::string, SeatRating> ratings;
  while (rows.next()) {
    if (rows.integer(6) == player)
      ratings[rows.text(5)] = {rating_in(rows, 0), rows.integer(2), rating_in(rows, 3)};
  }
  return ratings;
}

std::optional<RatedCareerJson> rated_career(Connection& db, PlayerId player,
                                            const std::string& kind) {
  Rows row = db.query(
      "SELECT ranked, mu, sigma, games, wins, draws, losses, points_won "
      "FROM rating WHERE player_id = ? AND kind = ?",
      player, kind);
  if (!row.next()) return std::nullopt;
  RatedCareerJson career{rated_in(row, 1)};
  if (row.flag(0)) career.rank = rank_of(db, kind, career.conservative);
  Rows points = db.query(
      "SELECT g.end_time, c.mu_after, c.sigma_after "
      "FROM rating_change c JOIN game g ON g.id = c.game_id "
      "WHERE c.player_id = ? AND c.kind = ? ORDER BY c.games_before DESC LIMIT ?",
      player, kind, kPointsInAGraph);
  while (points.next()) {
    const Rating after = rating_in(points, 1);
    career.graph.push_back({points.integer(0), after.shown(), after.uncertainty()});
  }
  std::ranges::reverse(career.graph);
  return career;
}

std::vector<LeaderJson> find_leaders(Connection& db, const std::string& kind, std::size_t offset,
                                     std::size_t limit) {
  // The page is cut from the index alone, so that the rows before it are not read.
  Rows rows = db.query(
      "SELECT p.id, p.name, TRUE, p.bot, mu, sigma, games, wins, draws, losses, points_won "
      "FROM (SELECT player_id FROM rating WHERE ranked AND kind = ?1 "
      "ORDER BY conservative DESC, player_id LIMIT ?2 OFFSET ?3) AS page "
      "CROSS JOIN rating r CROSS JOIN player p "
      "WHERE r.player_id = page.player_id AND r.kind = ?1 AND p.id = page.player_id "
      "ORDER BY conservative DESC, p.id",
      kind, limit, offset);
  std::vector<LeaderJson> leaders;
  while (rows.next()) {
    LeaderJson leader{rated_in(rows, 4), player_json(player_in(rows, 0))};
    if (leaders.empty()) {
      leader.rank = rank_of(db, kind, leader.conservative);
    } else if (leaders.back().conservative == leader.conservative) {
      leader.rank = leaders.back().rank;
    } else {
      leader.rank = static_cast<std::int64_t>(offset + leaders.size() + 1);
    }
    leaders.push_back(std::move(leader));
  }
  return leaders;
}

}  // namespace parlor
