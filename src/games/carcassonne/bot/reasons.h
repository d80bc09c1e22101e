#pragma once

#include <vector>

#include "base/message.h"
#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

/// Says why `best` is better than `played`, by how the positions after them differ. It gives one or
/// two sentences, with the weightiest first.
std::vector<Message> reasons_for(const State& state, const Move& best, const Move& played);

}  // namespace parlor::carcassonne
