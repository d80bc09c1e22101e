#pragma once

#include <array>

#include "games/trid/rules/geometry.h"
#include "games/trid/rules/piece.h"

namespace parlor::trid {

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
