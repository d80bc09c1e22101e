#pragma once

#include <string_view>

#include "base/refusal.h"

/// The types of entries that only a sitting needs to know; the others are in `Entry` and `Command`.
namespace parlor::entries {

inline constexpr std::string_view kDecline = "decline";
inline constexpr std::string_view kReturn = "return";
inline constexpr std::string_view kClaimTimeout = "claim_timeout";
inline constexpr std::string_view kOfferPause = "offer_pause";
inline constexpr std::string_view kAcceptPause = "accept_pause";
inline constexpr std::string_view kDeclinePause = "decline_pause";
inline constexpr std::string_view kResume = "resume";
/// The warning that one player's `resume` gave the others has run out.
inline constexpr std::string_view kUnpause = "unpause";
inline constexpr std::string_view kOfferTakeback = "offer_takeback";
inline constexpr std::string_view kAcceptTakeback = "accept_takeback";
inline constexpr std::string_view kDeclineTakeback = "decline_takeback";

}  // namespace parlor::entries

namespace parlor {

inline Refused called_off() { return refuse(Code::kNotNow, "this table was cancelled", "aborted"); }

inline Refused paused(Code code) { return refuse(code, "the game is paused", "paused"); }

inline Refused game_over() { return refuse(Code::kNotNow, "the game is over", "game_over"); }

}  // namespace parlor
