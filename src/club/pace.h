#pragma once

#include <string_view>

#include "store/model.h"

/// The pauses that a table makes for people.
namespace parlor {

inline constexpr std::string_view kNaturalPace = "natural";
inline constexpr std::string_view kInstantPace = "instant";

inline constexpr Millis kLongestInterval = 30'000;

/// Whether a table stands still in a lull that comes after so many moves. It waits at an interval
/// for its people, and at one in three chances of a secret answer for nobody, so that a wait proves
/// nothing. Stored journals depend on this, though not on how long it waits.
bool stands_still(const GameHeader& header, Lull lull, int moves, bool has_people);

/// How long a secret answer seems to take, be it a bot's or nobody's. It has no upper bound.
Millis hesitation(const GameHeader& header, int moves);

}  // namespace parlor
