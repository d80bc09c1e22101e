#include "server/own_games/queries.h"

#include <map>

#include "base/json_writer.h"
#include "db/insert_rows.h"
#include "records/review.h"
#include "server/ratings/results.h"

namespace parlor {
namespace {

/// Adds the own games that `selection` gives, which has the first six columns. Those without a
/// current review are due for one.
std::string add_own_games(std::string_view selection) {
  return fmt::format(
      "INSERT INTO own_game (player_id, kind, game_id, seat, played_at, is_imported, review_at) "
      "SELECT found.*, CASE WHEN NOT EXISTS (SELECT 1 FROM review r WHERE r.game_id = "
      "found.game_id "
      "AND r.seat = found.seat AND r.reviewer_version >= {}) THEN 0 END "
      "FROM ({}) AS found WHERE TRUE ON CONFLICT DO NOTHING",
      kReviewerVersion, selection);
}

std::string add_played_games(std::string_view condition) {
  return add_own_games(fmt::format(
      "SELECT s.player_id, g.kind, s.game_id, s.seat, g.end_time, FALSE AS is_imported "
      "FROM seat s JOIN student t ON t.player_id = s.player_id JOIN game g ON g.id = s.game_id "
      "WHERE {} AND g.status = 'finished' AND NOT g.real_table",
      condition));
}

std::string add_imported_games(std::string_view condition) {
  return add_own_games(fmt::format(
      "SELECT c.player_id, c.kind, c.game_id, min(s.seat) AS seat, c.sorted_at, TRUE AS "
      "is_imported "
      "FROM collection c CROSS JOIN seat s WHERE {} AND s.game_id = c.game_id AND s.name = "
      "(SELECT n.name FROM seat other CROSS JOIN own_name n WHERE other.game_id = c.game_id "
      "AND n.player_id = c.player_id AND n.name = other.name ORDER BY n.position LIMIT 1) "
      "GROUP BY c.player_id, c.kind, c.game_id, c.sorted_at HAVING count(*) = 1",
      condition));
}

std::string counts_of(const Snapshot& rows, Seat seat) {
  std::map<std::string, double> counts;
  for (const SeatTally& tally :
       {tally_of(counted_result(rows.seats, seat), seat, rows.seats.size()),
        rows.tallies.at(seat)}) {
    for (const auto& [name, count] : tally) {
      if (count != 0) counts[name] += count;
    }
  }
  return json::to_string(counts);
}

}  // namespace

bool is_student(Connection& db, PlayerId player) {
  return db.exists("SELECT 1 FROM student WHERE player_id = ?", player);
}

void enrol_student(Connection& db, PlayerId player) {
  if (is_student(db, player) || !is_active(db, player)) return;
  db.run("INSERT INTO student (player_id) VALUES (?)", player);
  db.run(db.keep(add_played_games("s.player_id = ?")), player);
}

void set_own_names(Connection& db, PlayerId player, const std::vector<std::string>& names) {
  if (!is_active(db, player)) return;
  enrol_student(db, player);
  db.run("DELETE FROM own_name WHERE player_id = ?", player);
  for (std::size_t position = 0; const std::string& name : names) {
    db.run(
        "INSERT INTO own_name (player_id, name, position) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        player, name, position++);
  }
  db.run("DELETE FROM own_game WHERE player_id = ? AND is_imported", player);
  db.run(db.keep(add_imported_games("c.player_id = ?")), player);
}

void index_game(Connection& db, GameId game, const Snapshot& rows, bool counts) {
  for (Seat seat = 0; seat < rows.seats.size(); ++seat) {
    const auto& player = rows.seats[seat].player;
    if (player && !player->bot.empty()) continue;
    const bool is_counted = counts && !rows.tallies.empty();
    const bool is_of_club = is_counted && player && player->id != 0;
    db.run(
        "INSERT INTO seat_tally (game_id, seat, kind, variant, counts, ended_at) "
        "VALUES (?1, ?2, (SELECT kind FROM game WHERE id = ?1), ?3, ?4, ?5)",
        game, seat, rows.variant, is_counted ? counts_of(rows, seat) : "{}",
        is_of_club ? rows.progress.end_time : std::nullopt);
  }
  std::vector<sql::Value> moves;
  for (const OpeningMove& move : rows.opening)
    sql::add_row(moves, move.position_key, game, move.notation);
  if (!moves.empty()) sql::insert_rows(db, "opening_move (position_key, game_id, notation)", moves);
}

void note_finished_game(Connection& db, const FinishedGame& game) {
  if (game.rows.progress.ending == kRealTable) return;
  index_game(db, game.id, game.rows, !game.arranged);
  db.run(db.keep(add_played_games("s.game_id = ?")), game.id);
}

void note_import(Connection& db, PlayerId owner, GameId game) {
  if (!db.exists("SELECT 1 FROM own_name WHERE player_id = ? LIMIT 1", owner)) return;
  db.run("DELETE FROM own_game WHERE game_id = ? AND player_id = ?", game, owner);
  db.run(db.keep(add_imported_games("c.player_id = ? AND c.game_id = ?")), owner, game);
}

void forget_import(Connection& db, PlayerId owner, GameId game) {
  db.run("DELETE FROM own_game WHERE game_id = ? AND player_id = ? AND is_imported", game, owner);
  db.run("DELETE FROM mistake_drill WHERE game_id = ? AND player_id = ?", game, owner);
}

void forget_student(Connection& db, PlayerId player) {
  for (const char* table : {"own_game", "own_name", "student"})
    db.run(db.keep(fmt::format("DELETE FROM {} WHERE player_id = ?", table)), player);
}

std::vector<GameIds> unindexed_games(Connection& db, std::optional<PlayerId> player) {
  constexpr int kGamesAtOnce = 50;
  std::vector<GameIds> games;
  if (!db.exists("SELECT 1 FROM unindexed_game LIMIT 1")) return games;
  Rows rows =
      player ? db.query(
                   "SELECT g.id, g.public_id FROM own_game o JOIN unindexed_game u ON u.game_id = "
                   "o.game_id "
                   "JOIN game g ON g.id = o.game_id WHERE o.player_id = ? LIMIT ?",
                   player, kGamesAtOnce)
             : db.query(
                   "SELECT g.id, g.public_id FROM unindexed_game u JOIN game g ON g.id = u.game_id "
                   "ORDER BY u.game_id DESC LIMIT ?",
                   kGamesAtOnce);
  while (rows.next()) games.push_back({rows.integer(0), rows.text(1)});
  return games;
}

std::optional<DueReview> next_due_review(Connection& db, PlayerId previous, Millis now) {
  const auto student_after = [&](PlayerId player) {
    return db.find(
        "SELECT player_id FROM own_game WHERE review_at IS NOT NULL AND player_id > ? "
        "AND review_at <= ? ORDER BY player_id LIMIT 1",
        player, now);
  };
  auto student = student_after(previous);
  if (!student && previous != 0) student = student_after(0);
  if (!student) return std::nullopt;
  Rows row = db.query(
      "SELECT o.game_id, g.public_id, o.seat, EXISTS (SELECT 1 FROM review r WHERE r.game_id = "
      "o.game_id "
      "AND r.seat = o.seat AND r.reviewer_version >= ?) FROM own_game o CROSS JOIN game g "
      "WHERE o.review_at IS NOT NULL AND o.player_id = ? AND o.review_at <= ? AND g.id = o.game_id "
      "ORDER BY o.played_at DESC LIMIT 1",
      kReviewerVersion, student, now);
  row.next();
  return DueReview{
      *student, {row.integer(0), row.text(1)}, static_cast<Seat>(row.integer(2)), row.flag(3)};
}

bool claim_review(Connection& db, const DueReview& due, Millis now, Millis until) {
  return db.exists(
      "UPDATE own_game SET review_at = ? WHERE game_id = ? AND player_id = ? AND review_at <= ? "
      "RETURNING 1",
      until, due.game.id, due.player, now);
}

void finish_review(Connection& db, const DueReview& due) {
  db.run("UPDATE own_game SET review_at = NULL WHERE game_id = ? AND seat = ?", due.game.id,
         due.seat);
}

}  // namespace parlor
