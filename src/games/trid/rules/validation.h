#pragma once

#include <optional>

#include "base/message.h"
#include "games/trid/rules/position.h"

namespace parlor::trid {

/// Why the position cannot arise in a game. The move generator needs one that passes this check.
std::optional<Message> why_impossible(const Position& position);

}  // namespace parlor::trid
