#pragma once

#include <string_view>

#include "server/tables/model.h"
#include "server/tables/state/timing/cover_pauses.h"

/// The pauses that a table makes for people.
namespace parlor {

inline constexpr std::string_view kNaturalPace = "natural";
inline constexpr std::string_view kInstantPace = "instant";
/// Like `instant`, but even a program's quick pass gets cover pauses. It is for rooms that programs
/// make.
inline constexpr std::string_view kQuickPace = "quick";

inline constexpr Millis kLongestBreak = 30'000;

/// Whether a table waits in a wait phase that comes after `moves` moves. Between rounds it waits
/// for its people. Where no cover pause was drawn, as with fewer than two people, it waits at one
/// in three chances of a secret answer, so that a wait proves nothing about the bots. Stored
/// journals depend on this, though not on how long it waits.
bool waits_in_phase(const GameHeader& header, WaitPhase wait_phase, int moves, bool has_people);

/// The length of such a wait, which is also how long a bot takes over a secret answer. It has no
/// upper bound.
Millis secret_answer_delay(const GameHeader& header, int moves);

/// Returns the initial `CoverPauses` of a table with this pace.
CoverPauses cover_pauses_at(std::string_view pace);

}  // namespace parlor
