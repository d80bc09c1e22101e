#pragma once

#include <algorithm>
#include <optional>

#include "base/text.h"

namespace parlor {

/// The length in characters, or nothing if the text is not UTF-8 or has a control character.
inline std::optional<std::size_t> length_as_line(std::string_view text) {
  const auto characters = code_points(text);
  if (!characters || std::ranges::any_of(*characters, is_control)) return std::nullopt;
  return characters->size();
}

/// Trims a text that must be one line of 1 to `longest` characters. `what` names it in a refusal.
inline Result<std::string> clean_line(std::string_view text, const Message& what,
                                      std::size_t longest) {
  text = trimmed(text);
  const std::size_t length = length_as_line(text).value_or(0);
  if (length > 0 && length <= longest) return std::string(text);
  return refuse(Code::kBadText, tr("{what} is one line of 1 to {most} characters", what, longest));
}

}  // namespace parlor
