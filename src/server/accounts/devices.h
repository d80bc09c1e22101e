#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// Returns a name such as "Firefox on Linux" for a `User-Agent`, or an empty text if it has none.
std::string device_name(std::string_view agent);

}  // namespace parlor
