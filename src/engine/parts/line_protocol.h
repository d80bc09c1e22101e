#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// A command of the line protocol that stands for an action.
struct LineCommand {
  std::string_view name;
  /// The action's text. `{x}` stands for the property `x`, and `{x?}` for an optional one.
  std::string_view pattern;
};

/// What a kind of game adds to the line protocol, over which every game can be played.
struct LineProtocol {
  std::vector<LineCommand> commands;
  /// Describes the game's tiles.
  std::string (*tiles_as_json)() = nullptr;
};

}  // namespace parlor
