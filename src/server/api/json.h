#pragma once

#include <optional>
#include <string>

#include "base/json_types.h"
#include "net/error.h"

namespace parlor {

/// A base for the messages that a client distinguishes by their `type`.
template <json::FixedString kName>
struct Typed {
  json::Constant<kName> type;
  BOOST_DESCRIBE_CLASS(Typed, (), (type), (), ())
};

/// A base for a request body whose unknown fields are ignored.
struct IgnoresUnknownFields {
  static constexpr bool kIgnoresUnknownFields = true;
};

struct OkJson : Typed<"ok"> {
  /// The prompt of the accepted action, or the accepted command, if there was one.
  json::Omittable<std::int64_t> prompt;
  json::Omittable<std::string> command;
};
BOOST_DESCRIBE_STRUCT(OkJson, (Typed<"ok">), (prompt, command))

struct ErrorMessageJson : Typed<"error">, ErrorJson {
  std::optional<std::int64_t> prompt;
};
BOOST_DESCRIBE_STRUCT(ErrorMessageJson, (Typed<"error">, ErrorJson), (prompt))

/// An object whose members are described elsewhere.
using AnyObject = std::map<std::string, json::Raw<void>>;

/// Maps an empty text to JSON's null.
inline std::optional<std::string> or_null(std::string text) {
  return text.empty() ? std::nullopt : std::optional(std::move(text));
}

/// Rounds to `digits` significant digits, since a long sum of fractions is not exact.
inline double rounded(double number, int digits) {
  return std::stod(fmt::format("{:.{}g}", number, digits));
}

}  // namespace parlor
