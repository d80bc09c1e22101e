#pragma once

#include <string>
#include <string_view>

#include "base/refusal.h"

/// The one place where bytes become text.
namespace parlor {

/// The reason of a refusal that naming another encoding may lift. The caller knows how one is
/// named, and adds that advice.
inline constexpr std::string_view kWrongEncoding = "wrong_encoding";

/// Refuses what is no IANA name that `decode_text` knows. An empty name is UTF-8.
Result<> check_encoding(std::string_view name);

/// A file's bytes as UTF-8 with plain line ends. They are in the encoding that a byte-order mark
/// says, or else in `encoding`. Nothing is guessed or repaired: a refusal names the line.
Result<std::string> decode_text(std::string_view bytes, std::string_view encoding = {});

}  // namespace parlor
