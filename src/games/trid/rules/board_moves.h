#pragma once

#include <array>

#include "games/trid/rules/geometry.h"
#include "games/trid/rules/piece.h"

namespace parlor::trid {

/// Where a board may go from a pin, if no other stands there.
struct Exits {
  Pins empty = 0;
  /// By the colour of its passenger, who is never carried backwards.
  std::array<Pins, 2> loaded{};
};

inline constexpr auto kExits = [] {
  std::array<Exits, kLevels> exits{};
  for (const Pin from : kPins) {
    for (const Pin to : kPins) {
      if (!adjacent(from, to)) continue;
      exits[index_of(from)].empty |= bit(to);
      const int ranks = rank_of(extent_of(to).corner) - rank_of(extent_of(from).corner);
      for (const Colour colour : kColours) {
        if (ranks * forward(colour) >= 0) exits[index_of(from)].loaded[index_of(colour)] |= bit(to);
      }
    }
  }
  return exits;
}();

}  // namespace parlor::trid
