#pragma once

#include <algorithm>
#include <optional>

#include "base/text.h"

namespace parlor {

/// In characters. Nothing if the text is not UTF-8, or has anything that `is_control`.
inline std::optional<std::size_t> length_as_line(std::string_view text) {
  const auto characters = code_points(text);
  if (!characters || std::ranges::any_of(*characters, is_control)) return std::nullopt;
  return characters->size();
}

}  // namespace parlor
