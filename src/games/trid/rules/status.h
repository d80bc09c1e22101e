#pragma once

#include <cstdint>
#include <string_view>

#include "games/trid/rules/position.h"

namespace parlor::trid {

/// The state of a game. The first one that applies holds.
enum class Status : std::uint8_t {
  kChoose,
  kCheckmate,
  kStalemate,
  kDead,
  kRepetition,
  kFifty,
  kOngoing,
};

constexpr bool is_over(Status status) {
  return status != Status::kOngoing && status != Status::kChoose;
}

/// `occurrences` is how often the position has occurred in the game, including now.
Status status_of(const Position& position, int occurrences = 1);
std::string_view name_of(Status status);

}  // namespace parlor::trid
