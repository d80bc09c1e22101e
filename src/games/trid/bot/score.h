#pragma once

namespace parlor::trid {

/// A score for the player to move, in centipawns. A mate is `kMate` less the plies until mate.
using Score = int;

inline constexpr Score kMate = 30000;
inline constexpr Score kInfinite = kMate + 1;
/// No evaluation is as high as this, and every mate is higher.
inline constexpr Score kMateThreshold = kMate - 1000;

constexpr bool is_mate(Score score) { return score >= kMateThreshold || score <= -kMateThreshold; }

}  // namespace parlor::trid
