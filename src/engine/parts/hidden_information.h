#pragma once

#include <memory>

#include "base/random.h"
#include "engine/game.h"

namespace parlor {

/// For a game with chance or hidden pieces. Its `Traits` say `has_secrets`.
class HiddenInformation {
 public:
  virtual ~HiddenInformation() = default;

  /// Returns a copy in which everything that is hidden from `viewer` is dealt again at random. The
  /// copy must depend on nothing hidden, since bots are given it.
  [[nodiscard]] virtual std::unique_ptr<Game> redealt(Viewer viewer, Random& random) const = 0;

  /// Shuffles what no seat has seen yet, and takes all later randomness from `deal`. Stored games
  /// depend on the method, so it must never change.
  virtual void reshuffle(const Deal& deal) = 0;
};

/// Returns a copy of any game that reveals nothing new to `viewer`.
inline std::unique_ptr<Game> redealt_copy(const Game& game, Viewer viewer, Random& random) {
  const auto* const hidden = game.part<HiddenInformation>();
  return hidden != nullptr ? hidden->redealt(viewer, random) : game.copy();
}

}  // namespace parlor
