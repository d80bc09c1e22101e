#include "games/trid/rules/king_safety.h"

#include <bit>

namespace parlor::trid {
namespace {

/// The layers on which the cell has a piece that attacks the king of the player to move.
unsigned attacking_layers(const Position& position, Cell cell, Bitboard occupied) {
  const Colour them = opponent(position.to_move());
  const Square king = position.king(position.to_move());
  const Bitboard queen_pawns = king.layer() == kLayerOfN ? position.queen_pawns(them) : 0;
  unsigned layers = 0;
  for (int layer = 0; layer < kLayers; ++layer) {
    if (!has(position.pieces(them, layer), cell)) continue;
    const bool as_queen = layer == kLayerOfN && has(queen_pawns, cell);
    const Piece piece = as_queen ? Piece(them, Kind::kQueen) : position.at({cell, layer});
    if (has(attacks_of(piece, cell, occupied), king.cell())) layers |= 1U << layer;
  }
  return layers;
}

}  // namespace

SquareSet safe_squares(const Position& position, Square from) {
  const Colour us = position.to_move();
  const Square king = position.king(us);
  const Bitboard occupied = position.occupied_without(from);
  const Bitboard attackers = position.attackers(king, opponent(us), occupied);
  if (more_than_one(attackers)) return {};

  const Bitboard cells = attackers == 0 ? kGrid : between(king.cell(), lsb(attackers));
  SquareSet safe{};
  for (int layer = 0; layer < kLayers; ++layer)
    safe[layer] = cells & position.squares(layer) & ~position.pieces(us, layer);
  // A capture helps only if no second piece attacks from the same cell.
  const unsigned layers = attackers == 0 ? 0 : attacking_layers(position, lsb(attackers), occupied);
  if (layers != 0 && !more_than_one(layers)) safe[std::countr_zero(layers)] |= attackers;
  return safe;
}

bool keeps_king_safe(const Position& position, Move move) {
  return !position.after(move).can_capture_king();
}

}  // namespace parlor::trid
