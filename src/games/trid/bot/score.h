#pragma once

namespace parlor::trid {

/// For the player to move, in hundredths of a pawn; or `kMate` less the plies until mate.
using Score = int;

inline constexpr Score kMate = 30000;
inline constexpr Score kBeyondAll = kMate + 1;
/// No evaluation is as high as this, and every mate is higher.
inline constexpr Score kLeastMate = kMate - 1000;

constexpr bool is_mate(Score score) { return score >= kLeastMate || score <= -kLeastMate; }

}  // namespace parlor::trid
