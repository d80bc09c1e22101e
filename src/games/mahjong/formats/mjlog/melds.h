#pragma once

#include <optional>
#include <vector>

#include "games/mahjong/rules/action.h"

namespace parlor::mahjong {

/// A meld as Tenhou's logs pack it into a number.
struct LoggedMeld {
  Action::Type type;
  /// Seats from the caller to the source, counted as at a table of four.
  int source = 0;
  /// The ids of the tiles. For a kakan it has only the added tile.
  std::vector<int> from_hand;
  std::optional<int> called;
};

/// Nothing for a number that is no meld.
std::optional<LoggedMeld> decode_meld(int code);

}  // namespace parlor::mahjong
