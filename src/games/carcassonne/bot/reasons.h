#pragma once

#include <vector>

#include "engine/theme.h"
#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

struct Explanation {
  std::vector<Message> sentences;
  /// The name of the one of the `leaks` that the first sentence is about.
  std::string_view leak;
};

std::vector<Theme> leaks();

/// Says why `best` is better than `played`, by how the positions after them differ. It gives one or
/// two sentences, with the weightiest first.
Explanation reasons_for(const State& state, const Move& best, const Move& played);

}  // namespace parlor::carcassonne
