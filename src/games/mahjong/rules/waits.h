#pragma once

#include <optional>
#include <vector>

#include "games/mahjong/rules/round.h"

/// What a careful player could work out from the table and their own hand, and no more.
namespace parlor::mahjong {

struct Wait {
  /// How the hand has a yaku with this tile, riichi that is yet to be declared aside.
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
