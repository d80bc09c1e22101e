#pragma once

#include <optional>
#include <vector>

#include "games/mahjong/rules/round.h"

/// A tile that would complete a hand. It holds only what the player could work out from the table
/// and their own hand.
namespace parlor::mahjong {

struct Wait {
  /// Whether the hand has a yaku with this tile: always, only by tsumo, or never. A riichi that is
  /// not yet declared does not count.
  enum class Chance : std::uint8_t { kAny, kTsumo, kNone };

  /// On the seat's turn, the discard that leaves this wait.
  std::optional<Kind> after;
  Kind kind;
  int unseen;
  bool furiten;
  Chance chance;
};

/// How many of each kind the seat cannot see.
std::array<int, kKinds> unseen_by(const Round& round, Seat seat);

std::vector<Wait> waits_for(const Round& round, Seat seat);

}  // namespace parlor::mahjong
