#pragma once

#include <string>
#include <string_view>

#include "base/refusal.h"

/// The one place where bytes become text.
namespace parlor {

/// The reason of a refusal that another encoding may cure. The caller knows how its user can name
/// one, and adds that advice.
inline constexpr std::string_view kWrongEncoding = "wrong_encoding";

/// Refuses a name that is not the IANA name of a supported encoding. An empty name means UTF-8.
Result<> check_encoding(std::string_view name);

/// Converts a file's bytes to UTF-8 with LF line ends. A byte-order mark overrides `encoding`.
/// Nothing is guessed or repaired: invalid bytes are refused with their line number.
Result<std::string> decode_text(std::string_view bytes, std::string_view encoding = {});

}  // namespace parlor
