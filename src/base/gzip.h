#pragma once

#include <string>
#include <string_view>

#include "base/refusal.h"

namespace parlor {

constexpr bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1f\x8b"); }

/// Joins the members, as `gunzip` does. Refuses what would come to more than 64 MiB.
Result<std::string> gunzip(std::string_view bytes);

/// Quick rather than small.
std::string gzip(std::string_view bytes);

}  // namespace parlor
