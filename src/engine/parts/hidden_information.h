#pragma once

#include <memory>

#include "base/random.h"
#include "engine/game.h"

namespace parlor {

/// For a game with chance or hidden pieces. Its `Traits` say `has_secrets`.
class HiddenInformation {
 public:
  virtual ~HiddenInformation() = default;

  /// A copy in which all that is hidden from `viewer` is dealt anew: a game that this one might be,
  /// for all the viewer knows. It depends on nothing hidden, since bots are given it.
  [[nodiscard]] virtual std::unique_ptr<Game> redealt(Viewer viewer, Random& random) const = 0;

  /// Shuffles what no seat has seen yet, and takes all later chance from `deal`. Stored games
  /// depend on how.
  virtual void reshuffle(const Deal& deal) = 0;
};

/// A copy of any game that tells `viewer` nothing new.
inline std::unique_ptr<Game> redealt_copy(const Game& game, Viewer viewer, Random& random) {
  const auto* const hidden = game.part<HiddenInformation>();
  return hidden != nullptr ? hidden->redealt(viewer, random) : game.copy();
}

}  // namespace parlor
