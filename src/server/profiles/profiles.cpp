#include <algorithm>

#include "base/text.h"
#include "store/sql/company_rows.h"
#include "server/tables/sql/listings.h"
#include "server/accounts/player.h"

namespace parlor::sql {
namespace {

constexpr int kPointsInAGraph = 200;
constexpr int kGamesInProgressShown = 10;

Rating rating_in(const Rows& rows, int first) { return {rows.real(first), rows.real(first + 1)}; }

/// Reads the columns `mu, sigma, games, wins, draws, losses, points_won` from `first` on.
RatedCareer rated_career_in(const Rows& rows, int first) {
  return {.rating = rating_in(rows, first),
          .games = rows.integer(first + 2),
          .results = {rows.integer(first + 3), rows.integer(first + 4), rows.integer(first + 5),
                      rows.real(first + 6)}};
}

std::int64_t rank_of(Connection& connection, const std::string& kind, const Rating& rating) {
  return 1 + connection
                 .find("SELECT count(*) FROM rating WHERE ranked AND kind = ? AND conservative > ?",
                       kind, rating.conservative())
                 .value_or(0);
}

std::optional<SeatRating> change_of(Connection& connection, const std::string& public_id,
                                    PlayerId player) {
  Rows row = connection.query(
      "SELECT mu_before, sigma_before, games_before, mu_after, sigma_after FROM rating_change "
      "WHERE game_id = (SELECT id FROM game WHERE public_id = ?) AND player_id = ?",
      public_id, player);
  if (!row.next()) return std::nullopt;
  return SeatRating{rating_in(row, 0), row.integer(2), rating_in(row, 3)};
}

std::vector<RatingAt> graph_of(Connection& connection, PlayerId player, const std::string& kind) {
  Rows rows = connection.query(
      "SELECT g.end_time, c.mu_after, c.sigma_after "
      "FROM rating_change c JOIN game g ON g.id = c.game_id "
      "WHERE c.player_id = ? AND c.kind = ? ORDER BY c.games_before DESC LIMIT ?",
      player, kind, kPointsInAGraph);
  std::vector<RatingAt> graph;
  while (rows.next()) graph.push_back({rows.integer(0), rating_in(rows, 1)});
  std::ranges::reverse(graph);
  return graph;
}

std::vector<Career> careers_of(Connection& connection, PlayerId player) {
  std::vector<Career> careers;
  const auto career_at = [&careers](const std::string& kind) -> Career& {
    const auto known = std::ranges::find(careers, kind, &Career::kind);
    return known == careers.end() ? careers.emplace_back(Career{.kind = kind}) : *known;
  };
  Rows totals =
      connection.query("SELECT kind, tally_name, total FROM tally WHERE player_id = ?", player);
  while (totals.next())
    career_at(totals.text(0)).totals.emplace_back(totals.text(1), totals.real(2));

  Rows ratings = connection.query(
      "SELECT kind, ranked, mu, sigma, games, wins, draws, losses, points_won "
      "FROM rating WHERE player_id = ?",
      player);
  while (ratings.next()) {
    Career& career = career_at(ratings.text(0));
    RatedCareer& rated = career.rated.emplace(rated_career_in(ratings, 2));
    if (ratings.flag(1)) rated.rank = rank_of(connection, career.kind, rated.rating);
    career.graph = graph_of(connection, player, career.kind);
  }
  return careers;
}

/// Without careers or games.
Result<Profile> bare_profile(Connection& connection, PlayerId player) {
  Rows row = connection.query(
      "SELECT id, name, account_name IS NOT NULL, bot, created_at FROM player "
      "WHERE id = ? AND deleted_at IS NULL AND banned_at IS NULL",
      player);
  if (!row.next()) return refuse(Code::kNotFound, "there is no player " + std::to_string(player));
  return Profile{.player = player_in(row, 0), .since = row.integer(4)};
}

}  // namespace

SeatRating rating_of(Connection& connection, PlayerId player, const std::string& kind) {
  Rows row = connection.query(
      "SELECT mu, sigma, games FROM rating WHERE player_id = ? AND kind = ?", player, kind);
  return row.next() ? SeatRating{rating_in(row, 0), row.integer(2)} : SeatRating();
}

Result<std::vector<std::optional<SeatRating>>> seat_ratings(Connection& connection,
                                                            const std::string& public_id) {
  Rows seats = connection.query(
      "SELECT s.player_id, g.kind FROM game g JOIN seat s ON s.game_id = g.id "
      "WHERE g.public_id = ? ORDER BY s.seat",
      public_id);
  std::vector<std::optional<SeatRating>> ratings;
  while (seats.next()) {
    auto& rating = ratings.emplace_back();
    const auto player = seats.nullable(0);
    if (player) rating = change_of(connection, public_id, *player);
    if (player && !rating) rating = rating_of(connection, *player, seats.text(1));
  }
  if (ratings.empty()) return refuse(Code::kNotFound, "there is no game " + in_quotes(public_id));
  return ratings;
}

std::vector<Leader> leaders(Connection& connection, const std::string& kind, std::size_t offset,
                            std::size_t limit) {
  // The page is cut from the index alone, so that the rows before it are not read.
  Rows rows = connection.query(
      "SELECT p.id, p.name, TRUE, p.bot, mu, sigma, games, wins, draws, losses, points_won "
      "FROM (SELECT player_id FROM rating WHERE ranked AND kind = ?1 "
      "ORDER BY conservative DESC, player_id LIMIT ?2 OFFSET ?3) AS page "
      "CROSS JOIN rating r CROSS JOIN player p "
      "WHERE r.player_id = page.player_id AND r.kind = ?1 AND p.id = page.player_id "
      "ORDER BY conservative DESC, p.id",
      kind, limit, offset);
  std::vector<Leader> found;
  while (rows.next()) {
    RatedCareer career = rated_career_in(rows, 4);
    if (found.empty()) {
      career.rank = rank_of(connection, kind, career.rating);
    } else if (const RatedCareer& above = found.back().career;
               above.rating.conservative() == career.rating.conservative()) {
      career.rank = above.rank;
    } else {
      career.rank = static_cast<std::int64_t>(offset + found.size() + 1);
    }
    found.push_back({player_in(rows, 0), career});
  }
  return found;
}

Result<Profile> profile(Connection& connection, PlayerId player) {
  auto found = bare_profile(connection, player);
  if (!found) return found;
  found->careers = careers_of(connection, player);
  found->playing = listings_of(
      connection, connection.query(
                      "SELECT DISTINCT s.game_id FROM seat s CROSS JOIN game g "
                      "WHERE s.player_id = ? AND s.result_id = 1 AND g.id = s.game_id AND g.listed "
                      "AND g.status = 'playing' ORDER BY s.game_id DESC LIMIT ?",
                      player, kGamesInProgressShown));
  return found;
}

Result<std::vector<PastGame>> past_games(Connection& connection, PlayerId player,
                                         std::size_t offset, std::size_t limit) {
  if (const auto known = bare_profile(connection, player); !known) return propagate(known);
  auto listings = finished_games_of(connection, player, offset, limit);
  std::vector<PastGame> games;
  games.reserve(listings.size());
  for (GameListing& game : listings) {
    const auto rating = change_of(connection, game.public_id, player);
    games.push_back({std::move(game), rating});
  }
  return games;
}

}  // namespace parlor::sql
