#pragma once

#include <vector>

#include "engine/match.h"
#include "server/tables/state/prompts.h"

namespace parlor {

/// Copies of a match at intervals of its steps, so that a takeback replays only the last few. They
/// are made at the first takeback, and so cost other games nothing.
class Checkpoints {
 public:
  struct Rewound {
    Match match;
    /// How many entries its view's history has.
    std::size_t history;
  };

  /// Returns the match as it was after `steps`, which are a prefix of the steps that `present`
  /// played.
  Rewound rewind(const Match& present, const PlayedSteps& steps);

 private:
  /// One for every `kStepsBetweenCheckpoints` steps, from the start.
  std::vector<Rewound> saved_;
};

}  // namespace parlor
