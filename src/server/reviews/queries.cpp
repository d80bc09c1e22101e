#include "server/reviews/queries.h"

#include "base/text.h"
#include "server/tables/sql/games.h"

namespace parlor {
namespace {

/// Selects the seats of the player with the name `?1` and the account key `?2`.
constexpr std::string_view kWithOwnSeats =
    "WITH account AS (SELECT id FROM player WHERE account_name = ?2), "
    "own AS (SELECT game_id, seat FROM seat WHERE player_id IN (SELECT id FROM account) "
    "OR name = ?1 AND (player_id IS NULL OR NOT EXISTS (SELECT 1 FROM account))) ";

constexpr std::string_view kDecisionColumns =
    "move_in_the_game, seat, played, best, loss, is_mistake, outlook, candidates, result_loss, "
    "results, reasons";

/// Reads `kDecisionColumns`.
Decision decision_in(const Rows& rows) {
  const auto text_or_null = [&rows](int column) {
    return rows.is_null(column) ? std::nullopt : std::optional(rows.text(column));
  };
  return {static_cast<int>(rows.integer(0)),
          static_cast<Seat>(rows.integer(1)),
          rows.text(2),
          rows.text(3),
          rows.real(4),
          rows.flag(5),
          rows.text(6),
          rows.text(7),
          rows.is_null(8) ? std::nullopt : std::optional(rows.real(8)),
          text_or_null(9),
          text_or_null(10)};
}

}  // namespace

void add_review(Connection& db, GameId game, const StoredReview& review) {
  const auto accuracy = accuracy_by_seat(*review.bot, kMaxSeats, review.decisions);
  SeatSet added;
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    added[seat] = review.seats[seat] &&
                  db.find(
                      "INSERT INTO review (game_id, seat, is_brief, reviewer_version, accuracy) "
                      "VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (game_id, seat) "
                      "DO UPDATE SET is_brief = ?3, reviewer_version = ?4, accuracy = ?5 "
                      "WHERE review.reviewer_version < ?4 "
                      "OR review.is_brief AND NOT excluded.is_brief RETURNING 1",
                      game, seat, review.brief, kReviewerVersion, accuracy[seat]);
    if (added[seat]) db.run("DELETE FROM decision WHERE game_id = ? AND seat = ?", game, seat);
  }
  for (const Decision& decision : review.decisions) {
    if (!added[decision.seat]) continue;
    db.run(
        "INSERT INTO decision (game_id, move_in_the_game, seat, played, best, loss, is_mistake, "
        "outlook, candidates, result_loss, results, reasons, leak) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game, decision.move, decision.seat, decision.played, decision.best, decision.loss,
        decision.mistake, decision.outlook, decision.candidates, decision.result_loss,
        decision.results, decision.reasons, sql::or_null(decision.leak));
  }
  db.run(
      "UPDATE decision SET leak = NULL WHERE game_id = ?1 AND leak IS NOT NULL AND "
      "move_in_the_game IN "
      "(SELECT move_in_the_game FROM journal_action WHERE game_id = ?1 "
      "AND agent IN ('clock', 'stand_in', 'copy'))",
      game);
}

Result<ReviewSubject> review_subject(Connection& db, const std::string& public_id) {
  Rows rows = db.query(
      "SELECT g.id, g.kind, g.status = 'finished' OR g.ending = 'unfinished', s.seat, "
      "r.seat IS NULL, r.reviewer_version < ? "
      "FROM game g JOIN seat s ON s.game_id = g.id "
      "LEFT JOIN review r ON r.game_id = g.id AND r.seat = s.seat AND NOT r.is_brief "
      "WHERE g.public_id = ?",
      kReviewerVersion, public_id);
  if (!rows.next()) return no_game(public_id);
  ReviewSubject subject{rows.integer(0), rows.text(1), rows.flag(2)};
  do {
    subject.unreviewed.set(rows.integer(3), rows.flag(4));
    subject.outdated.set(rows.integer(3), rows.flag(5));
    ++subject.seats;
  } while (rows.next());
  return subject;
}

StoredReview load_review(Connection& db, GameId game) {
  StoredReview review;
  Rows seats = db.query("SELECT seat FROM review WHERE game_id = ? AND NOT is_brief", game);
  while (seats.next()) review.seats.set(seats.integer(0));
  static const std::string kQuery = "SELECT " + std::string(kDecisionColumns) +
                                    " FROM decision WHERE game_id = ? ORDER BY move_in_the_game";
  Rows rows = db.query(kQuery.c_str(), game);
  while (rows.next()) {
    if (review.seats[rows.integer(1)]) review.decisions.push_back(decision_in(rows));
  }
  return review;
}

std::optional<Decision> load_decision(Connection& db, GameId game, int move) {
  static const std::string kQuery = "SELECT " + std::string(kDecisionColumns) +
                                    " FROM decision WHERE game_id = ? AND move_in_the_game = ?";
  Rows rows = db.query(kQuery.c_str(), game, move);
  return rows.next() ? std::optional(decision_in(rows)) : std::nullopt;
}

std::vector<SeatsOfGame> unreviewed_games(Connection& db, const std::string& name, bool renew) {
  static const std::string kQuery =
      std::string(kWithOwnSeats) +
      "SELECT g.public_id, s.seat, r.seat IS NULL FROM own s JOIN game g ON g.id = s.game_id "
      "LEFT JOIN review r ON r.game_id = s.game_id AND r.seat = s.seat AND r.reviewer_version >= "
      "?3 "
      "WHERE (g.status = 'finished' OR g.ending = 'unfinished') AND NOT g.real_table ORDER BY g.id";
  Rows rows = db.query(kQuery.c_str(), name, fold_case(name), renew ? kReviewerVersion : 0);
  std::vector<SeatsOfGame> games;
  while (rows.next()) {
    if (games.empty() || games.back().public_id != rows.text(0))
      games.push_back({rows.text(0), {}});
    games.back().seats.set(rows.integer(1), rows.flag(2));
  }
  return games;
}

std::vector<Mistake> worst_mistakes(Connection& db, const std::string& name, std::size_t limit) {
  static const std::string kQuery =
      std::string(kWithOwnSeats) + "SELECT " + std::string(kDecisionColumns) +
      ", public_id, kind "
      "FROM (SELECT d.game_id, d.move_in_the_game, g.public_id, g.kind, row_number() OVER "
      "(PARTITION BY g.kind ORDER BY d.result_loss DESC NULLS LAST, d.loss DESC, "
      "d.game_id, d.move_in_the_game) AS place "
      "FROM own s JOIN game g ON g.id = s.game_id "
      "JOIN decision d ON d.game_id = s.game_id AND d.seat = s.seat "
      "LEFT JOIN (SELECT j.game_id, j.move_in_the_game FROM own "
      "JOIN journal_action j USING (game_id, seat) "
      "WHERE j.agent IN ('clock', 'stand_in', 'copy') "
      "GROUP BY 1, 2) AS other "
      "ON other.game_id = d.game_id AND other.move_in_the_game = d.move_in_the_game "
      "WHERE d.is_mistake AND other.game_id IS NULL) AS worst "
      "JOIN decision d USING (game_id, move_in_the_game) WHERE place <= ?3 ORDER BY kind, place";
  Rows rows = db.query(kQuery.c_str(), name, fold_case(name), limit);
  std::vector<Mistake> mistakes;
  while (rows.next()) mistakes.push_back({rows.text(11), rows.text(12), decision_in(rows)});
  return mistakes;
}

}  // namespace parlor
