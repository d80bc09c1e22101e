#include "games/trid/view/piece_ids.h"

#include <algorithm>

#include "games/trid/formats/position_string.h"

namespace parlor::trid {

const std::array<PieceIds::Entry, kPieces>& PieceIds::standard_start() {
  static const auto pieces = [] {
    const Position start = read_position(kStartPosition).value();
    std::array<Entry, kPieces> entries{};
    std::size_t count = 0;
    for (const Square square : kSquares) {
      if (start.at(square)) entries[count++] = {start.at(square), square};
    }
    return entries;
  }();
  return pieces;
}

PieceIds::PieceIds(const Position& start) {
  const auto assign = [&](auto fits) {
    for (const Square square : kSquares) {
      const Piece piece = start.at(square);
      if (!piece || piece_on(square) < kPieces) continue;
      for (int id = 0; id < kPieces; ++id) {
        const Entry& original = standard_start()[id];
        if (pieces_[id].piece || original.piece.colour() != piece.colour()) continue;
        if (!fits(original, Entry{piece, square})) continue;
        pieces_[id] = {piece, square};
        break;
      }
    }
  };
  const auto same_kind = [](Entry a, Entry b) { return a.piece.kind() == b.piece.kind(); };
  assign([&](Entry a, Entry b) { return same_kind(a, b) && a.square == b.square; });
  assign(same_kind);
  assign([](Entry original, Entry) { return original.piece.kind() == Kind::kPawn; });
  assign([](Entry, Entry) { return true; });

  // The ids go to White's queen's board, Black's, then White's king's board and Black's.
  std::array<int, 2> next = {0, 1};
  for (std::size_t i = 0; i < boards_.size(); ++i) {
    int& board = next[index_of(start.boards()[i].owner)];
    boards_[i] = board;
    board += 2;
  }
}

std::size_t PieceIds::piece_on(Square square) const {
  return static_cast<std::size_t>(std::ranges::find(pieces_, square, &Entry::square) -
                                  pieces_.begin());
}

void PieceIds::update(Move move, const Effect& effect) {
  if (effect.captured) pieces_.at(piece_on(*effect.captured)).square.reset();
  if (effect.mover) {
    Entry& mover = pieces_.at(piece_on(effect.mover->from));
    if (const auto rook = effect.castling_rook) pieces_.at(piece_on(rook->from)).square = rook->to;
    mover.square = effect.mover->to;
  }
  if (!effect.promoted) return;
  Piece& pawn = pieces_.at(piece_on(*effect.promoted)).piece;
  pawn = {pawn.colour(), move.promotion};
}

}  // namespace parlor::trid
