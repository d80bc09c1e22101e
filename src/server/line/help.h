#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/rules.h"

namespace parlor::line {

/// Returns the help for the lobby commands that begin with `topic`, or an overview if it is empty.
/// Returns no lines for an unknown topic.
std::vector<std::string> lobby_help(Registry registry, std::string_view topic);

std::vector<std::string> game_help(const Rules& rules);

}  // namespace parlor::line
