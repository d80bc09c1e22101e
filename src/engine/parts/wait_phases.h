#pragma once

#include <cstdint>
#include <vector>

#include "engine/game.h"

namespace parlor {

/// A phase in which there may be nobody to act, though the game is not over. A record passes
/// straight through it, and a table may wait there.
enum class WaitPhase : std::uint8_t {
  kNone,
  /// Some seats may be asked for an answer, and no other viewer may learn whether any is.
  kSecretAnswers,
  /// One round has ended, and people would like to see how before the next is dealt.
  kBetweenRounds,
};

/// For a game of several rounds, or with answers that are asked for in secret.
class WaitPhases {
 public:
  virtual ~WaitPhases() = default;

  [[nodiscard]] virtual WaitPhase wait_phase() const = 0;
  /// Ends a wait phase in which nobody is to act. Another may follow.
  virtual std::vector<Scoring> proceed() = 0;
  /// How many rounds (in mahjong, hands) have ended.
  [[nodiscard]] virtual std::int64_t rounds() const = 0;
};

inline WaitPhase wait_phase_of(const Game& game) {
  const auto* const phases = game.part<WaitPhases>();
  return phases != nullptr ? phases->wait_phase() : WaitPhase::kNone;
}

}  // namespace parlor
