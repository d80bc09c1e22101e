#include "store/sqlite/review_rows.h"

namespace parlor::sqlite {
namespace {

/// Reads the columns `move_in_the_game, seat, played, best, loss, is_mistake, outlook, candidates`.
Decision decision_in(const Rows& rows) {
  return {static_cast<int>(rows.integer(0)),
          static_cast<Seat>(rows.integer(1)),
          rows.text(2),
          rows.text(3),
          rows.real(4),
          rows.flag(5),
          rows.text(6),
          rows.text(7)};
}

}  // namespace

void add_review(Connection& connection, GameId game, const StoredReview& review) {
  SeatSet added;
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    added[seat] =
        review.seats[seat] &&
        connection.find(
            "INSERT INTO review (game_id, seat) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING 1",
            game, seat);
  }
  for (const Decision& decision : review.decisions) {
    if (!added[decision.seat]) continue;
    connection.run(
        "INSERT INTO decision (game_id, move_in_the_game, seat, played, best, loss, is_mistake, "
        "outlook, candidates) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game, decision.move, decision.seat, decision.played, decision.best, decision.loss,
        decision.mistake, decision.outlook, decision.candidates);
  }
}

StoredReview load_review(Connection& connection, GameId game) {
  StoredReview review;
  Rows seats = connection.query("SELECT seat FROM review WHERE game_id = ?", game);
  while (seats.next()) review.seats.set(seats.integer(0));
  Rows rows = connection.query(
      "SELECT move_in_the_game, seat, played, best, loss, is_mistake, outlook, candidates "
      "FROM decision WHERE game_id = ? ORDER BY move_in_the_game",
      game);
  while (rows.next()) review.decisions.push_back(decision_in(rows));
  return review;
}

std::vector<SeatsOfGame> unreviewed_games(Connection& connection, const std::string& name) {
  Rows rows = connection.query(
      "SELECT g.public_id, s.seat, r.seat IS NULL FROM seat s JOIN game g ON g.id = s.game_id "
      "LEFT JOIN review r ON r.game_id = s.game_id AND r.seat = s.seat "
      "WHERE s.name = ? AND g.status = 'finished' ORDER BY g.id",
      name);
  std::vector<SeatsOfGame> games;
  while (rows.next()) {
    if (games.empty() || games.back().public_id != rows.text(0))
      games.push_back({rows.text(0), {}});
    games.back().seats.set(rows.integer(1), rows.flag(2));
  }
  return games;
}

std::vector<Mistake> worst_mistakes(Connection& connection, const std::string& name,
                                    std::size_t limit) {
  Rows rows = connection.query(
      "SELECT d.move_in_the_game, d.seat, played, best, loss, is_mistake, outlook, candidates, "
      "public_id, kind "
      "FROM (SELECT d.game_id, d.move_in_the_game, g.public_id, g.kind, row_number() OVER "
      "(PARTITION BY g.kind ORDER BY d.loss DESC, d.game_id, d.move_in_the_game) AS place "
      "FROM seat s JOIN game g ON g.id = s.game_id "
      "JOIN decision d ON d.game_id = s.game_id AND d.seat = s.seat WHERE s.name = ? AND "
      "d.is_mistake) AS worst "
      "JOIN decision d USING (game_id, move_in_the_game) WHERE place <= ? ORDER BY kind, place",
      name, limit);
  std::vector<Mistake> mistakes;
  while (rows.next()) mistakes.push_back({rows.text(8), rows.text(9), decision_in(rows)});
  return mistakes;
}

}  // namespace parlor::sqlite
