#include "server/insights/queries.h"

#include <fmt/format.h>

#include <algorithm>

#include "records/review.h"

namespace parlor {
namespace {

constexpr int kMostClubSeats = 2000;

/// `pattern` has a place for the conditions on `own_game o`, and its own parameters begin at `?7`.
template <class... Values>
Rows query_own_games(Connection& db, std::string_view pattern, const GameFilter& filter,
                     const Values&... more) {
  constexpr std::string_view kConditions =
      "o.player_id = ?1 AND o.kind = ?2 AND o.played_at >= ?3 AND o.played_at < ?4 "
      "AND o.is_imported = coalesce(?5, o.is_imported) AND (?6 = '' OR EXISTS (SELECT 1 FROM "
      "seat_tally v "
      "WHERE v.game_id = o.game_id AND v.seat = o.seat AND v.variant = ?6))";
  return db.query(db.keep(fmt::format(fmt::runtime(pattern), kConditions)), filter.player,
                  filter.kind, filter.since, filter.until, filter.is_imported, filter.variant,
                  more...);
}

std::vector<OwnGameRow> read_own_games(Connection& db, GameFilter filter) {
  filter.variant.clear();
  Rows rows = query_own_games(
      db,
      "SELECT o.played_at, t.variant, t.counts, r.seat IS NOT NULL, o.review_at IS NOT NULL, "
      "r.accuracy "
      "FROM own_game o JOIN seat_tally t ON t.game_id = o.game_id AND t.seat = o.seat "
      "LEFT JOIN review r ON r.game_id = o.game_id AND r.seat = o.seat AND r.reviewer_version >= "
      "?7 "
      "WHERE {} ORDER BY o.game_id",
      filter, kReviewerVersion);
  std::vector<OwnGameRow> games;
  while (rows.next()) {
    games.push_back({rows.integer(0), rows.text(1), rows.text(2), rows.flag(3), rows.flag(4),
                     rows.is_null(5) ? std::nullopt : std::optional(rows.real(5))});
  }
  std::ranges::stable_sort(games, {}, &OwnGameRow::played_at);
  return games;
}

}  // namespace

InsightRows read_insight_rows(Connection& db, const GameFilter& filter) {
  InsightRows found{read_own_games(db, filter)};
  Rows leaks = query_own_games(
      db,
      "SELECT d.leak, count(*), sum(d.result_loss) FROM own_game o CROSS JOIN decision d "
      "WHERE {} AND d.game_id = o.game_id AND d.seat = o.seat AND d.leak IS NOT NULL "
      "GROUP BY d.leak ORDER BY 3 DESC, 1",
      filter);
  while (leaks.next()) found.leaks.push_back({leaks.text(0), leaks.integer(1), leaks.real(2)});
  Rows club = db.query(
      "SELECT variant, counts FROM seat_tally WHERE kind = ?1 AND ended_at >= ?2 AND ended_at < ?3 "
      "AND (?4 = '' OR variant = ?4) ORDER BY ended_at DESC LIMIT ?5",
      filter.kind, filter.since, filter.until, filter.variant, kMostClubSeats);
  while (club.next()) found.club.push_back({club.text(0), club.text(1)});
  return found;
}

std::vector<OwnMistake> list_own_mistakes(Connection& db, const GameFilter& filter,
                                          const std::string& leak, std::size_t offset,
                                          std::size_t limit) {
  std::vector<OwnMistake> mistakes;
  Rows rows = query_own_games(
      db,
      "SELECT g.public_id, m.move_in_the_game, m.played_at, m.leak, m.result_loss, s.name "
      "FROM (SELECT o.game_id, o.seat, o.played_at, d.move_in_the_game, d.leak, d.result_loss "
      "FROM own_game o CROSS JOIN decision d WHERE {} AND d.game_id = o.game_id AND d.seat = "
      "o.seat "
      "AND d.leak IS NOT NULL AND (?7 = '' OR d.leak = ?7) "
      "ORDER BY d.result_loss DESC, o.game_id, d.move_in_the_game LIMIT ?8 OFFSET ?9) AS m "
      "JOIN game g ON g.id = m.game_id LEFT JOIN seat s ON s.game_id = m.game_id AND s.seat <> "
      "m.seat "
      "ORDER BY m.result_loss DESC, m.game_id, m.move_in_the_game, s.seat",
      filter, leak, limit, offset);
  while (rows.next()) {
    const auto move = static_cast<int>(rows.integer(1));
    if (mistakes.empty() || mistakes.back().public_id != rows.text(0) ||
        mistakes.back().move != move)
      mistakes.push_back({rows.text(0), move, rows.integer(2), rows.text(3), rows.real(4)});
    if (!rows.is_null(5)) mistakes.back().opponents.push_back(rows.text(5));
  }
  return mistakes;
}

}  // namespace parlor
