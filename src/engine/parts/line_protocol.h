#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// A command of the line protocol that stands for an action.
struct LineCommand {
  std::string_view name;
  /// The action's words. `{x}` is the property `x`, and `{x?}` one that may be left out.
  std::string_view pattern;
};

/// What a kind of game adds to the line protocol, over which every game can be played.
struct LineProtocol {
  std::vector<LineCommand> commands;
  /// What the game's tiles look like.
  std::string (*tiles_as_json)() = nullptr;
};

}  // namespace parlor
