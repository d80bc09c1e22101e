#include "server/tables/sql/placements.h"

#include <algorithm>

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
    if (before.empty() || before[i] != after[i]) changed.emplace_back(i, after[i]);
  }
  if (before.empty() || changed.size() < 2) return changed;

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

}  // namespace

PlacementChange::PlacementChange(const Placement& before, const Placement& after)
    : is_first_(before.boards.empty()),
      boards_(rows_between(before.boards, after.boards)),
      pieces_(rows_between(before.pieces, after.pieces)) {}

void PlacementChange::write(Connection& db, const sql::CatalogueIds& ids, GameId game) const {
  const char* const for_board =
      is_first_ ? "INSERT INTO current_board_position (game_id, board_id, position_notation) "
                  "VALUES (?1, ?2, ?3)"
                : "UPDATE current_board_position SET position_notation = ?3 "
                  "WHERE game_id = ?1 AND board_id = ?2";
  for (const auto& [board, position] : boards_)
    db.run(for_board, game, ids.boards.id(board), sql::or_null(position));

  const char* const for_piece =
      is_first_ ? "INSERT INTO current_piece_position (game_id, piece_id, piece_type_id, board_id, "
                  "position_notation) VALUES (?1, ?2, ?3, ?4, ?5)"
                : "UPDATE current_piece_position SET piece_type_id = ?3, board_id = ?4, "
                  "position_notation = ?5 WHERE game_id = ?1 AND piece_id = ?2";
  for (const auto& [piece, place] : pieces_) {
    db.run(for_piece, game, ids.pieces.id(piece), ids.piece_types.id(place.type),
           ids.boards.id(place.board), sql::or_null(place.position));
  }
}

}  // namespace parlor
