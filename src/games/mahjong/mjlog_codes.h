#pragma once

#include <optional>
#include <random>
#include <string_view>
#include <vector>

#include "games/mahjong/action.h"
#include "games/mahjong/wall.h"

/// What Tenhou's logs pack into numbers: melds, and every wall of a game.
namespace parlor::mahjong {

struct LoggedMeld {
  Action::Type type;
  /// Seats from the caller to the source, counted as at a table of four.
  int source = 0;
  /// Ids. For a kakan, the added tile alone.
  std::vector<int> from_hand;
  std::optional<int> called;
};

/// Nothing for a number that is no meld.
std::optional<LoggedMeld> decode_meld(int code);

/// Deals as Tenhou's server did.
class SeededWalls {
 public:
  /// Nothing for the seeds of the oldest logs, whose method is not known.
  static std::optional<SeededWalls> from(std::string_view seed);

  /// For the game's next hand.
  Wall next(const Ruleset& rules, Seat dealer);

 private:
  explicit SeededWalls(const std::mt19937& twister) : twister_(twister) {}

  std::mt19937 twister_;
};

}  // namespace parlor::mahjong
