#pragma once

#include "base/refusal.h"
#include "games/carcassonne/rules/state.h"

namespace parlor::carcassonne {

/// Gives the legal action that `text` names, or a refusal that states the rule that it breaks.
Result<Action> read_action(const State& state, std::string_view text);

}  // namespace parlor::carcassonne
