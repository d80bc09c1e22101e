#include "server/tables/sql/placement_change.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "db/insert_rows.h"

namespace parlor {
namespace {

template <class Place>
using PlaceMoves = std::vector<PlacementChange::Move<Place>>;

/// What the unique key holds, if anything.
std::optional<std::string_view> key_of(std::string_view board) { return sql::or_null(board); }
std::optional<std::uint64_t> key_of(const PiecePlace& piece) {
  if (!piece.is_in_game()) return std::nullopt;
  return std::bit_cast<std::uint64_t>(piece.position);
}
std::string_view nowhere(std::string_view /*board*/) { return ""; }
PiecePlace nowhere(const PiecePlace& piece) { return PiecePlace::out_of_game(piece.type); }

/// A unique key is checked row by row. So an item is written after the one whose position it takes,
/// and where some take each other's in a circle, one of them first steps out of the game.
template <class Place>
PlaceMoves<Place> in_allowed_order(PlaceMoves<Place> moves) {
  const auto left = [](const auto& move) { return key_of(move.from); };
  std::ranges::sort(moves, {}, left);
  std::vector<bool> is_queued(moves.size());
  PlaceMoves<Place> ordered;
  ordered.reserve(moves.size() + 1);
  for (std::size_t first = 0; first < moves.size(); ++first) {
    // Each move of this chain waits for the next.
    const auto chain = std::ssize(ordered);
    for (std::size_t at = first; !is_queued[at];) {
      is_queued[at] = true;
      ordered.push_back(moves[at]);
      const auto wanted = key_of(moves[at].to);
      const auto holder = std::ranges::lower_bound(moves, wanted, {}, left);
      if (!wanted || holder == moves.end() || left(*holder) != wanted) break;
      const std::size_t next = holder - moves.begin();
      if (next == first && at != first) {
        const Place aside = nowhere(moves[first].from);
        ordered[chain].from = aside;
        ordered.push_back({moves[first].item, moves[first].from, aside});
      }
      at = next;
    }
    std::reverse(ordered.begin() + chain, ordered.end());
  }
  return ordered;
}

template <class Place>
PlaceMoves<Place> moves_between(const std::vector<Place>& before, const std::vector<Place>& after) {
  PlaceMoves<Place> moves;
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (before.at(i) != after[i]) moves.push_back({i, before[i], after[i]});
  }
  return moves.size() < 2 ? std::move(moves) : in_allowed_order(std::move(moves));
}

}  // namespace

void insert_placement(Connection& db, const sql::CatalogueIds& ids, GameId game,
                      const Placement& placement) {
  const PlacementRows rows = rows_of(placement);
  std::vector<sql::Value> values;
  for (std::size_t board = 0; const std::string& position : rows.boards)
    sql::add_row(values, game, ids.boards.id(board++), sql::or_null(position));
  sql::insert_rows(db, "current_board_position (game_id, board_id, position_notation)", values);
  values.clear();
  for (std::size_t piece = 0; const PieceRow& row : rows.pieces) {
    sql::add_row(values, game, ids.pieces.id(piece++), ids.piece_types.id(row.type),
                 ids.boards.id(row.board), sql::or_null(row.position));
  }
  sql::insert_rows(
      db, "current_piece_position (game_id, piece_id, piece_type_id, board_id, position_notation)",
      values);
}

PlacementChange::PlacementChange(const Placement& before, const Placement& after)
    : position_notation_(after.position_notation),
      boards_(moves_between(before.boards, after.boards)),
      pieces_(moves_between(before.pieces, after.pieces)) {}

void PlacementChange::write(Connection& db, const sql::CatalogueIds& ids, GameId game) const {
  for (const auto& [board, from, to] : boards_) {
    db.run(
        "UPDATE current_board_position SET position_notation = ? "
        "WHERE game_id = ? AND board_id = ?",
        sql::or_null(to), game, ids.boards.id(board));
  }
  // The foreign key of each column that is set is looked up, even if its value stays.
  for (const auto& [piece, from, to] : pieces_) {
    const PieceRow row = row_of(to, position_notation_);
    if (from.type != to.type) {
      db.run(
          "UPDATE current_piece_position SET piece_type_id = ? WHERE game_id = ? AND piece_id = ?",
          ids.piece_types.id(row.type), game, ids.pieces.id(piece));
    }
    if (from.board == to.board) {
      db.run(
          "UPDATE current_piece_position SET position_notation = ? "
          "WHERE game_id = ? AND piece_id = ?",
          sql::or_null(row.position), game, ids.pieces.id(piece));
      continue;
    }
    db.run(
        "UPDATE current_piece_position SET board_id = ?, position_notation = ? "
        "WHERE game_id = ? AND piece_id = ?",
        ids.boards.id(row.board), sql::or_null(row.position), game, ids.pieces.id(piece));
  }
}

}  // namespace parlor
