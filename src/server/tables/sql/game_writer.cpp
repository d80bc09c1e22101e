#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "db/insert_rows.h"
#include "engine/options.h"
#include "server/accounts/player.h"
#include "server/feature.h"
#include "server/tables/sql/entries.h"
#include "server/tables/sql/games.h"

namespace parlor {
namespace {

std::string_view position_of(const std::string& board) { return board; }
std::string_view position_of(const PiecePlace& piece) { return piece.position; }
std::string nowhere(const std::string& /*board*/) { return ""; }
PiecePlace nowhere(const PiecePlace& piece) { return {.type = piece.type}; }

template <class Item>
std::vector<std::pair<std::size_t, Item>> rows_between(const std::vector<Item>& before,
                                                       const std::vector<Item>& after) {
  std::vector<std::pair<std::size_t, Item>> changed;
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (before[i] != after[i]) changed.emplace_back(i, after[i]);
  }
  if (changed.size() < 2) return changed;

  // A unique key is checked row by row. So items that leave the game are written first, and a
  // position that passes from one remaining item to another is vacated before that.
  const auto staying = std::ranges::partition(
      changed, [](const auto& row) { return position_of(row.second).empty(); });
  std::vector<std::string_view> entered;
  entered.reserve(staying.size());
  for (const auto& [index, item] : staying) entered.push_back(position_of(item));
  std::ranges::sort(entered);
  std::vector<std::pair<std::size_t, Item>> rows;
  for (const auto& [index, item] : staying) {
    if (std::ranges::binary_search(entered, position_of(before[index])))
      rows.emplace_back(index, nowhere(before[index]));
  }
  std::ranges::move(changed, std::back_inserter(rows));
  return rows;
}

/// The rows that lead from one placement to another, in an order that the unique keys allow.
class PlacementChange {
 public:
  PlacementChange() = default;
  PlacementChange(const Placement& before, const Placement& after)
      : boards_(rows_between(before.boards, after.boards)),
        pieces_(rows_between(before.pieces, after.pieces)) {}

  void write(Connection& db, const sql::CatalogueIds& ids, GameId game) const {
    for (const auto& [board, position] : boards_) {
      db.run(
          "UPDATE current_board_position SET position_notation = ?3 "
          "WHERE game_id = ?1 AND board_id = ?2",
          game, ids.boards.id(board), sql::or_null(position));
    }
    for (const auto& [piece, place] : pieces_) {
      db.run(
          "UPDATE current_piece_position SET piece_type_id = ?3, board_id = ?4, "
          "position_notation = ?5 WHERE game_id = ?1 AND piece_id = ?2",
          game, ids.pieces.id(piece), ids.piece_types.id(place.type), ids.boards.id(place.board),
          sql::or_null(place.position));
    }
  }

 private:
  /// By their index in the catalogue.
  std::vector<std::pair<std::size_t, std::string>> boards_;
  std::vector<std::pair<std::size_t, PiecePlace>> pieces_;
};

void insert_placement(Connection& db, const sql::CatalogueIds& ids, GameId game,
                      const Placement& placement) {
  std::vector<sql::Value> rows;
  for (std::size_t board = 0; const std::string& position : placement.boards)
    sql::add_row(rows, game, ids.boards.id(board++), sql::or_null(position));
  sql::insert_rows(db, "current_board_position (game_id, board_id, position_notation)", rows);
  rows.clear();
  for (std::size_t piece = 0; const PiecePlace& place : placement.pieces) {
    sql::add_row(rows, game, ids.pieces.id(piece++), ids.piece_types.id(place.type),
                 ids.boards.id(place.board), sql::or_null(place.position));
  }
  sql::insert_rows(
      db, "current_piece_position (game_id, piece_id, piece_type_id, board_id, position_notation)",
      rows);
}

void write_seats(Connection& db, GameId game, const std::vector<SeatRow>& before,
                 const std::vector<SeatRow>& after) {
  for (Seat seat = 0; seat < after.size(); ++seat) {
    const SeatRow& row = after[seat];
    if (seat < before.size() && before[seat] == row) continue;
    if (seat < before.size() && before[seat].player == row.player &&
        before[seat].result == row.result && before[seat].invited == row.invited) {
      db.run(
          "UPDATE seat SET to_move = ?, asked_at = ?, deadline = ?, resigned = ? "
          "WHERE game_id = ? AND seat = ?",
          row.to_move, row.asked_at, row.deadline, row.resigned, game, seat);
      continue;
    }
    const auto id_of = [](const std::optional<Player>& player) {
      return player ? sql::or_null(player->id) : std::nullopt;
    };
    const auto once_placed = [&row](auto value) {
      return row.result.place > 0 ? std::optional(value) : std::nullopt;
    };
    db.run(
        "INSERT INTO seat (game_id, seat, player_id, name, place, result_id, score, points_won, "
        "to_move, asked_at, deadline, invited_id, resigned) "
        "VALUES (?1, ?2, ?3, coalesce((SELECT name FROM player WHERE id = ?3), ?13), ?4, "
        "(SELECT id FROM result WHERE result_name = ?5), ?6, ?7, ?8, ?9, ?10, ?11, ?12) "
        "ON CONFLICT (game_id, seat) DO UPDATE SET player_id = ?3, name = excluded.name, "
        "place = ?4, result_id = excluded.result_id, score = ?6, points_won = ?7, to_move = ?8, "
        "asked_at = ?9, deadline = ?10, invited_id = ?11, resigned = ?12",
        game, seat, id_of(row.player), once_placed(row.result.place), row.result.result,
        once_placed(row.result.score), once_placed(row.result.points), row.to_move, row.asked_at,
        row.deadline, id_of(row.invited), row.resigned,
        row.player ? sql::or_null(row.player->name) : std::nullopt);
  }
}

void write_progress(Connection& db, GameId game, Progress before, const Progress& after) {
  if (before == after) return;
  // The other columns have indexes, which would be written even for the same value.
  before.moves = after.moves;
  if (before == after)
    return db.run("UPDATE game SET number_of_moves = ? WHERE id = ?", after.moves, game);
  db.run(
      "UPDATE game SET status = ?, ending = ?, number_of_moves = ?, start_time = ?, "
      "end_time = ?, awaits_server = ? WHERE id = ?",
      name_of(after.status), sql::or_null(after.ending), after.moves, after.start_time,
      after.end_time, after.awaits_server, game);
}

void write_details(Connection& db, GameId game, const DetailRows& details) {
  const std::size_t width = details.columns.size();
  std::vector<sql::Value> rows;
  rows.reserve(details.values.size() / width * (width + 1));
  for (std::size_t index = 0; const DetailRows::Value& value : details.values) {
    if (index++ % width == 0) rows.emplace_back(game);
    rows.push_back(std::visit([](const auto& held) { return sql::Value(held); }, value));
  }
  sql::insert_rows(
      db, fmt::format("{} (game_id, {})", details.table, fmt::join(details.columns, ", ")), rows);
}

void announce_end(Connection& db, GameId game, const Snapshot& finished) {
  Rows row = db.query(
      "SELECT kind, rated, known_deal OR start_position IS NOT NULL OR "
      "EXISTS (SELECT 1 FROM journal WHERE game_id = ?1 AND agent = 'copy') "
      "FROM game WHERE id = ?1",
      game);
  row.next();
  const FinishedGame ended{game, row.text(0), row.flag(1), row.flag(2), finished};
  for (const Feature& feature : features()) {
    if (feature.on_game_finished != nullptr) feature.on_game_finished(db, ended);
  }
}

/// `moved` replaces the placements of `change`.
void write_change(Connection& db, const sql::CatalogueIds& ids, GameId game,
                  const GameChange& change, const PlacementChange& moved) {
  insert_entries(db, ids, game, change.journal_length, change.entries);

  const Snapshot& before = change.before;
  const Snapshot& after = change.after;
  write_progress(db, game, before.progress, after.progress);
  write_seats(db, game, before.seats, after.seats);
  moved.write(db, ids, game);
  if (before.progress.end_time || !after.progress.end_time) return;
  for (const DetailRows& details : after.details) write_details(db, game, details);
  if (after.progress.status == GameStatus::kFinished &&
      change.entries.back().agent != Agent::kImport)
    announce_end(db, game, after);
}

Result<> check_open_tables(Connection& db, PlayerId host, std::int64_t most) {
  if (most == INT64_MAX ||
      db.find("SELECT count(*) FROM game WHERE host_id = ? AND end_time IS NULL", host) < most)
    return {};
  return refuse(Code::kRateLimited,
                tr("you have made {count} tables that are not over: end one first", most),
                "too_many_tables");
}

}  // namespace

Result<GameId> insert_game(Connection& db, const sql::CatalogueIds& ids, const GameHeader& header,
                           const GameChange& first) {
  if (db.find("SELECT id FROM game WHERE name = ? AND end_time IS NULL", header.name)) {
    return refuse(
        Code::kNameTaken,
        tr("a game that is not over has the name {name}: choose another", in_quotes(header.name)));
  }
  const Setup& setup = header.setup;
  const GameId game = db.insert(
      "INSERT INTO game (public_id, name, kind, rules_version, number_of_seats, options, "
      "start_position, secret, known_deal, rated, listed, shuffle_seats, pace, host_id, "
      "created_at, expires_at, clock_bank, clock_increment, clock_per_move) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
      header.public_id, sql::or_null(header.name), header.kind, setup.rules_version, setup.seats,
      to_json(setup.options), sql::or_null(setup.position), setup.secret, header.known_deal,
      header.rated, header.listed, header.shuffle_seats, header.pace, sql::or_null(header.host),
      header.created_at, header.expires_at, header.clock.bank, header.clock.increment,
      header.clock.per_move);
  for (const SeatRow& row : first.after.seats) {
    if (row.invited && !is_active(db, row.invited->id)) {
      return refuse(Code::kBadOption,
                    tr("{name} no longer plays here", in_quotes(row.invited->name)), "no_player");
    }
  }
  insert_placement(db, ids, game, first.after.placement);
  write_change(db, ids, game, first, {});
  return game;
}

Async<GameId> add_game(Database& database, GameHeader header, GameChange first,
                       std::int64_t most_open) {
  return database.write(
      [&database, header = std::move(header), first = std::move(first), most_open](Connection& db) {
        auto game = check_open_tables(db, header.host, most_open).and_then([&] {
          return insert_game(db, database.catalogues().at(header.kind), header, first);
        });
        if (game) database.cluster().note_change(db, *game, first.after.progress.awaits_server);
        return game;
      });
}

Async<> append_entries(Database& database, const GameHeader& header, GameChange change) {
  // The end of a game changes its players' rows too.
  const GameId only_game = change.after.progress.end_time ? 0 : header.id;
  // The placements are compared on this thread, where they are still in the processor's cache.
  PlacementChange moved(std::exchange(change.before.placement, {}),
                        std::exchange(change.after.placement, {}));
  return database.write_game(
      only_game, [&database, ids = &database.catalogues().at(header.kind), game = header.id,
                  change = std::move(change), moved = std::move(moved)](Connection& db) {
        write_change(db, *ids, game, change, moved);
        database.cluster().note_change(db, game, change.after.progress.awaits_server);
      });
}

}  // namespace parlor
