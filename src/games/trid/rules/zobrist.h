#pragma once

#include <array>
#include <cstdint>

#include "games/trid/rules/geometry.h"
#include "games/trid/rules/piece.h"

namespace parlor::trid {

/// A position's hash: the exclusive or of a number for each fact about it. None is ever stored.
using Key = std::uint64_t;

struct Keys {
  std::array<std::array<Key, Square::kCount>, Man::kCount> men;
  /// By owner and pin.
  std::array<std::array<Key, kLevels>, 2> boards;
  std::array<Key, 16> rights;
  std::array<Key, Square::kCount> en_passant;
  Key black_to_move;
  Key first_move;
};

extern const Keys kKeys;

}  // namespace parlor::trid
