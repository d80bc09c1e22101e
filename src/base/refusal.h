#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <utility>

#include "base/message.h"

namespace parlor {

/// The kinds of error that a client can branch on. `name_of` gives the public spelling.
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

/// Why something was not done. Whatever returns one has changed nothing.
struct Refusal {
  Code code;
  Message message;
  /// A finer cause within `code`, as stable as the code. Always a literal; may be empty.
  std::string_view reason;
};

/// The reason for a start position that can be read but cannot come about.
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

/// The same refusal in other words, which usually hold the old ones and add a place or advice.
inline Refused reword(const Refusal& refusal, Message message) {
  return refuse(refusal.code, std::move(message), refusal.reason);
}

/// Hands a refusal on to a caller that expects another type of value.
template <class T>
Refused propagate(const Result<T>& failed) {
  return Refused(failed.error());
}

}  // namespace parlor
