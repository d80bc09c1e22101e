#pragma once

#include <string>
#include <string_view>

#include "base/refusal.h"

namespace parlor {

/// An e-mail address as it is kept: plain ASCII that can stand in a header and in an SMTP command
/// without quoting, with the domain in lower case.
Result<std::string> clean_address(std::string_view typed);

/// Equal for addresses that the large providers deliver to one inbox: without case, dots before the
/// `@`, or a `+tag`.
std::string inbox_of(std::string_view address);

}  // namespace parlor
