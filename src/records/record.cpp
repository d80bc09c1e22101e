#include "records/record.h"

#include <algorithm>

#include "base/text.h"

namespace parlor {

std::string tag_value(const Tags& tags, std::string_view name) {
  const auto found = std::ranges::find_if(tags, [name](const auto& tag) {
    return std::ranges::equal(tag.first, name, {}, to_lower, to_lower);
  });
  return found == tags.end() ? "" : found->second;
}

}  // namespace parlor
