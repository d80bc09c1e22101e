#pragma once

#include <map>
#include <string>
#include <string_view>

#include "engine/rules.h"

namespace parlor::line {

/// A line that a client sends in a game.
struct GameLine {
  /// In upper case.
  std::string name;
  std::map<std::string, std::string, std::less<>> properties;
};

/// Reads `{"@action": NAME, "properties": {...}}`, or a name alone. The properties may be a plain
/// object, or `entry` objects with a `key` and a `value`, in a list or under the same key repeated.
Result<GameLine> parse_game_line(std::string_view line);

/// Reads what follows `MSG`, into the properties `text` and, for a direct message, `user`.
Result<GameLine> parse_message(std::string_view rest);

/// Returns the action for `ACT`, or for one of the game's own commands.
Result<std::string> action_of(const Rules& rules, const GameLine& line);

}  // namespace parlor::line
