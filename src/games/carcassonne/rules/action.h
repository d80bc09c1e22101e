#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/carcassonne/rules/edition.h"
#include "games/carcassonne/rules/geometry.h"

namespace parlor::carcassonne {

/// One of the three steps of a turn.
struct Action {
  enum class Type : std::uint8_t { kDraw, kPlace, kMeeple, kRecall, kEndTurn };
  Type type = Type::kDraw;
  /// Only `kPlace` has a cell and a rotation.
  Cell cell = {};
  Rotation rotation = 0;
  /// Only `kMeeple` has these. Positions are those of the tile just laid, and count from 1.
  int position = 0;
  Figure figure = Figure::kFollower;

  bool operator==(const Action&) const = default;
};

/// Gives `R0`, `R90`, `R180` or `R270`.
std::string rotation_name(Rotation rotation);

/// An action is written as `draw`, `place 0 1 R180`, `meeple 3`, `meeple 3 big`, `recall` or
/// `end_turn`.
std::string write_action(const Action& action);
std::optional<Action> parse_action(std::string_view text);

}  // namespace parlor::carcassonne
