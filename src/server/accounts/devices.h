#pragma once

#include <string>
#include <string_view>

namespace parlor {

/// Such as "Firefox on Linux", from a `User-Agent`. It is empty if that does not say.
std::string device_name(std::string_view agent);

}  // namespace parlor
