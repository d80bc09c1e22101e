#pragma once

#include "base/refusal.h"
#include "games/carcassonne/rules/state.h"

namespace parlor::carcassonne {

/// The legal action that `text` names, or the rule that it breaks, in words.
Result<Action> read_action(const State& state, std::string_view text);

}  // namespace parlor::carcassonne
