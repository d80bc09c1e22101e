#include "games/trid/view/premoves.h"

#include <fmt/format.h>

#include "games/trid/rules/attacks.h"

namespace parlor::trid {
namespace {

/// The cells that a piece may reach on any level.
Bitboard reach_of(Piece piece, Cell from, Bitboard obstacles) {
  Bitboard cells = attacks_of(piece, from, obstacles);
  if (piece.kind() != Kind::kPawn) return cells;
  const auto ahead = [&piece](Bitboard cell) {
    return (piece.colour() == Colour::kWhite ? cell << unsigned{kFiles}
                                             : cell >> unsigned{kFiles}) &
           kGrid;
  };
  cells |= ahead(bit(from));
  if (piece.fresh()) cells |= ahead(ahead(bit(from)) & ~obstacles);
  return cells;
}

}  // namespace

std::vector<std::string> premoves(const Position& position) {
  const Colour waiting = opponent(position.to_move());
  const Bitboard own = cells_of(position.pieces(waiting));
  std::vector<std::string> paths;
  for (const Square from : kSquares) {
    const Piece piece = position.at(from);
    if (!piece || piece.colour() != waiting) continue;
    const Bitboard reach = reach_of(piece, from.cell(), own);
    const bool is_queen_pawn =
        position.variant().queen_pawns && piece.kind() == Kind::kPawn && from.layer() == kLayerOfN;
    for (const Square to : kSquares) {
      const bool as_queen = is_queen_pawn && to.layer() == kLayerOfN &&
                            has(queen_attacks(from.cell(), own), to.cell());
      if (position.exists(to) && (as_queen || has(reach, to.cell())))
        paths.push_back(fmt::format("{}-{}", name_of(from), name_of(to)));
    }
  }
  for (const AttackBoard board : position.boards()) {
    for (const Pin to : kPins) {
      if (position.controls(waiting, board) && adjacent(board.pin, to) && !position.has_board(to))
        paths.push_back(fmt::format("{}-{}", name_of(board.pin), name_of(to)));
    }
  }
  return paths;
}

}  // namespace parlor::trid
