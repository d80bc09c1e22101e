#pragma once

#include <cstdint>

#include "games/trid/rules/geometry.h"
#include "games/trid/rules/piece.h"

namespace parlor::trid {

/// One action: a move of a man or of a board, castling, or the choice for an uncovered pawn.
struct Move {
  enum class Type : std::uint8_t { kPlain, kDoubleStep, kEnPassant, kCastling, kBoard, kChoice };

  /// The king's squares in castling, the pawn's square twice in a choice, and a corner of each pin
  /// in a board move.
  Square from;
  Square to;
  Type type = Type::kPlain;
  /// A pawn where nothing is promoted.
  Kind promotion = Kind::kPawn;

  /// With `from` equal to `to`, the board is turned.
  static constexpr Move of_board(Pin from, Pin to) {
    return {{extent_of(from).corner, from}, {extent_of(to).corner, to}, Type::kBoard};
  }

  [[nodiscard]] constexpr bool promotes() const { return promotion != Kind::kPawn; }
  constexpr bool operator==(const Move&) const = default;
};

struct Castling {
  /// As the position string spells the right.
  char letter;
  Colour colour;
  Square king_from;
  Square king_to;
  /// The rook goes to the square that the king leaves.
  Square rook_from;

  [[nodiscard]] constexpr Move move() const { return {king_from, king_to, Move::Type::kCastling}; }
};

inline constexpr std::array<Castling, 4> kCastlings = {{
    {'K', Colour::kWhite, "d0KL1"_sq, "e0KL1"_sq, "e0KL1"_sq},
    {'Q', Colour::kWhite, "d0KL1"_sq, "a0QL1"_sq, "z0QL1"_sq},
    {'k', Colour::kBlack, "d9KL6"_sq, "e9KL6"_sq, "e9KL6"_sq},
    {'q', Colour::kBlack, "d9KL6"_sq, "a9QL6"_sq, "z9QL6"_sq},
}};

/// An index into `kCastlings`.
constexpr int castling_of(Colour colour, bool kings_side) {
  return (2 * index_of(colour)) + (kings_side ? 0 : 1);
}

}  // namespace parlor::trid
