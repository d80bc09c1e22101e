#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/events.h"
#include "engine/rules.h"

/// What `parlor bot` shares with a game that has a protocol of its own.
namespace parlor::cli {

/// Returns one of the prompt's actions, which are legal but need not be all the legal ones.
using Chooser = std::function<std::string(const Game& game, const Prompt& prompt)>;

/// Takes a line of input, and returns the line to write for it, if any.
using Responder = std::function<Result<std::optional<std::string>>(std::string_view line)>;

/// Defined with the game that speaks mjai. It refuses any other game.
Result<Responder> mjai_responder(const Rules& rules, std::optional<int> seat, Chooser chooser);

}  // namespace parlor::cli
