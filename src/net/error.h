#pragma once

#include <map>
#include <string>
#include <variant>

#include "base/json_types.h"
#include "base/refusal.h"

namespace parlor {

struct PhraseJson;
using PhraseValues =
    std::map<std::string_view, std::variant<std::string, std::int64_t, PhraseJson>>;

struct PhraseJson {
  static constexpr std::string_view kDescription = "A value that is itself a message to translate";
  std::string_view pattern;
  PhraseValues values;
};
BOOST_DESCRIBE_STRUCT(PhraseJson, (), (pattern, values))

struct ErrorJson {
  static constexpr std::string_view kDescription =
      "`reason` is a finer cause than `code`. `message` is `pattern` with `values` filled in.";
  std::string_view code;
  json::Omittable<std::string_view> reason;
  std::string message;
  json::Omittable<std::string_view> pattern;
  json::Omittable<PhraseValues> values;
};
BOOST_DESCRIBE_STRUCT(ErrorJson, (), (code, reason, message, pattern, values))

ErrorJson error_json(const Refusal& refusal);

}  // namespace parlor
