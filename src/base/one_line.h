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

}  // namespace parlor
