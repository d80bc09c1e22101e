#pragma once

#include <array>
#include <cstdint>

#include "games/trid/rules/geometry.h"
#include "games/trid/rules/piece.h"

namespace parlor::trid {

/// A position's Zobrist hash. Keys are never stored, so the numbers may change between releases.
using Key = std::uint64_t;

struct ZobristKeys {
  std::array<std::array<Key, Square::kCount>, Piece::kCount> pieces;
  /// By owner and pin.
  std::array<std::array<Key, kLevels>, 2> boards;
  std::array<Key, 16> rights;
  std::array<Key, Square::kCount> en_passant;
  Key black_to_move;
  Key first_move;
};

extern const ZobristKeys kZobrist;

}  // namespace parlor::trid
