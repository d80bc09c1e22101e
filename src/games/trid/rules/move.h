#pragma once

#include <array>
#include <cstdint>

#include "games/trid/rules/geometry.h"
#include "games/trid/rules/piece.h"

namespace parlor::trid {

/// One action: a move of a piece or of a board, castling, or the choice for an uncovered pawn.
struct Move {
  enum class Type : std::uint8_t { kNormal, kDoubleStep, kEnPassant, kCastling, kBoard, kChoice };

  /// These are the king's squares in castling, the pawn's square twice in a choice, and the corner
  /// square of each pin in a board move.
  Square from;
  Square to;
  Type type = Type::kNormal;
  /// `kPawn` means that nothing is promoted.
  Kind promotion = Kind::kPawn;

  /// With `from` equal to `to`, the board is rotated.
  static constexpr Move of_board(Pin from, Pin to) {
    return {{extent_of(from).corner, from}, {extent_of(to).corner, to}, Type::kBoard};
  }

  [[nodiscard]] constexpr bool promotes() const { return promotion != Kind::kPawn; }
  /// Tells the two castling moves apart.
  [[nodiscard]] constexpr bool is_kingside() const { return on_kings_wing(to.level()); }
  constexpr bool operator==(const Move&) const = default;
};

struct Castling {
  /// The letter of this right in the position string.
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

/// The castling rights that end when a piece leaves a square, by moving, being carried or
/// being captured.
inline constexpr auto kCastlingRightsLost = [] {
  std::array<std::uint8_t, Square::kCount> rights{};
  for (std::size_t i = 0; i < kCastlings.size(); ++i) {
    rights[kCastlings[i].king_from.index()] |= static_cast<std::uint8_t>(1U << i);
    rights[kCastlings[i].rook_from.index()] |= static_cast<std::uint8_t>(1U << i);
  }
  return rights;
}();

/// An index into `kCastlings`.
constexpr int castling_of(Colour colour, bool kingside) {
  return (2 * index_of(colour)) + (kingside ? 0 : 1);
}

/// The pins that an attack board may move to from one pin, provided that they are free.
struct BoardTargets {
  PinSet empty = 0;
  /// By the colour of its passenger, who is never carried backwards.
  std::array<PinSet, 2> loaded{};
};

inline constexpr auto kBoardTargets = [] {
  std::array<BoardTargets, kLevels> targets{};
  for (const Pin from : kPins) {
    for (const Pin to : kPins) {
      if (!adjacent(from, to)) continue;
      targets[index_of(from)].empty |= bit(to);
      const int ranks = rank_of(extent_of(to).corner) - rank_of(extent_of(from).corner);
      for (const Colour colour : kColours) {
        if (ranks * forward(colour) >= 0)
          targets[index_of(from)].loaded[index_of(colour)] |= bit(to);
      }
    }
  }
  return targets;
}();

}  // namespace parlor::trid
