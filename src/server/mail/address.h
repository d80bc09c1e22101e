#pragma once

#include <string>
#include <string_view>

#include "base/refusal.h"

namespace parlor {

/// Validates an e-mail address, and puts its domain in lower case. It must be plain ASCII that
/// needs no quoting in a header or an SMTP command.
Result<std::string> clean_address(std::string_view typed);

/// Returns a key that is equal for addresses that the large providers deliver to one inbox. It
/// ignores case, dots before the `@`, and a `+tag`.
std::string inbox_of(std::string_view address);

}  // namespace parlor
