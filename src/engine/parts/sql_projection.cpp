#include "engine/parts/sql_projection.h"

namespace parlor {

PieceRow row_of(const PiecePlace& place, std::string (*position_notation)(Coordinates)) {
  const auto type = static_cast<std::size_t>(place.type);
  if (!place.is_in_game()) return {type};
  return {type, place.board, position_notation(place.position)};
}

PlacementRows rows_of(const Placement& placement) {
  PlacementRows rows{.boards = {placement.boards.begin(), placement.boards.end()}};
  rows.pieces.reserve(placement.pieces.size());
  for (const PiecePlace& place : placement.pieces)
    rows.pieces.push_back(row_of(place, placement.position_notation));
  return rows;
}

}  // namespace parlor
