#pragma once

#include <array>
#include <optional>

#include "games/trid/rules/position.h"

namespace parlor::trid {

inline constexpr int kPieces = 32;

/// Gives each of the 32 pieces and four attack boards an id that it keeps throughout a game, for
/// the view's objects and the SQL rows. The id is its index in the standard start position.
class PieceIds {
 public:
  struct Entry {
    /// It is empty for a piece that the game's first position lacked.
    Piece piece;
    /// It is absent once the piece is captured.
    std::optional<Square> square;
  };

  /// White's pieces and then Black's, by rank and file.
  static const std::array<Entry, kPieces>& standard_start();

  /// A piece that is not on a starting square of its kind takes a free id of that kind, or else a
  /// pawn's, or else any of its colour.
  explicit PieceIds(const Position& start);

  /// `effect` is that of `move`.
  void update(Move move, const Effect& effect);

  [[nodiscard]] const std::array<Entry, kPieces>& pieces() const { return pieces_; }
  /// The index in `pieces` of the piece on `square`, or `kPieces` if the square is empty.
  [[nodiscard]] std::size_t piece_on(Square square) const;

  /// The id of `Position::boards()[board]`.
  [[nodiscard]] int board_id(int board) const { return boards_[board]; }

 private:
  std::array<Entry, kPieces> pieces_{};
  std::array<int, 4> boards_{};
};

}  // namespace parlor::trid
