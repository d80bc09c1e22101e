#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/refusal.h"

namespace parlor {

/// How deep JSON, XML and a record's variations may nest.
inline constexpr int kMaxNesting = 32;

/// The JSON or XML in a file that people have pasted or written around.
struct Markup {
  /// The lines above it.
  std::string_view heading;
  /// Has as many lines as the file. The heading, comment lines and Markdown fences are blank, and
  /// quotation marks and whatever stands outside them are `normalize_typed`.
  std::string text;
  bool is_json = false;
  /// Refuses what is nested too deep.
  Result<> verdict;
};

/// Nothing if no line begins JSON or XML.
std::optional<Markup> find_markup(std::string_view file);

/// Whether a line opens or closes a Markdown block of code.
bool is_fence(std::string_view line);

}  // namespace parlor
