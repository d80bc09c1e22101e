#pragma once

#include <vector>

#include "engine/match.h"
#include "server/tables/state/prompts.h"

namespace parlor {

/// Copies of a match along its line of play, so that a takeback replays only the last few steps.
/// They are made at the first takeback, and so cost other games nothing.
class Checkpoints {
 public:
  struct Rewound {
    Match match;
    /// How many entries its view's history has.
    std::size_t history;
  };

  /// The match as it stood after `steps`, which is what is left of the line that `present` played.
  Rewound rewind(const Match& present, const PlayedSteps& steps);

 private:
  /// At every so many steps of the line, from its start.
  std::vector<Rewound> saved_;
};

}  // namespace parlor
