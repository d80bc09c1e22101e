#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <utility>

#include "base/message.h"

namespace parlor {

/// The kinds of error that a client can branch on. `name_of` gives the name that the API sends.
enum class Code : std::uint8_t {
  kMalformed,
  kUnauthorized,
  kForbidden,
  kNotFound,
  kMethodNotAllowed,
  kStalePrompt,
  kTableFull,
  kNameTaken,
  kNotNow,
  kConflict,
  kTooLarge,
  kIllegalAction,
  kBadOption,
  kBadName,
  kBadPassword,
  kBadEmail,
  kBadText,
  kMismatch,
  kRateLimited,
  kUnavailable,
};

std::string_view name_of(Code code);

/// Why something was not done. A function that returns a refusal has changed nothing.
struct Refusal {
  Code code;
  Message message;
  /// A finer cause within `code`, and as stable as the code. It is a literal, and may be empty.
  std::string_view reason;
};

/// The reason for a start position that is well formed but that no game can reach.
inline constexpr std::string_view kIllegalPosition = "illegal_position";

template <class T = void>
using Result = tl::expected<T, Refusal>;
using Refused = tl::unexpected<Refusal>;

inline Refused refuse(Code code, Message message, std::string_view reason = {}) {
  return Refused(Refusal{code, std::move(message), reason});
}

inline Refused illegal(std::string_view reason, Message message) {
  return refuse(Code::kIllegalAction, std::move(message), reason);
}

/// The same refusal with another message, which usually adds a place or advice to the old one.
inline Refused reword(const Refusal& refusal, Message message) {
  return refuse(refusal.code, std::move(message), refusal.reason);
}

/// Passes a refusal on to a caller that returns another type of `Result`.
template <class T>
Refused propagate(const Result<T>& failed) {
  return Refused(failed.error());
}

}  // namespace parlor
