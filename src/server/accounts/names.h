#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/refusal.h"

/// What people type, checked and brought into the form in which it is kept.
namespace parlor {

/// In characters. Nothing if the text is not UTF-8, or has anything that `is_control`.
std::optional<std::size_t> length_as_line(std::string_view text);

/// A name as it is kept: trimmed, composed, and one line of 1 to 40 visible characters.
Result<std::string> clean_name(std::string_view name);
/// What no two accounts' names share.
std::string account_key(std::string_view name);
/// A password as it is hashed: composed, and of 8 to 256 characters.
Result<std::string> clean_password(std::string_view password);
/// A message as it is kept: trimmed, and one line of 1 to 500 characters.
Result<std::string> clean_message(std::string_view text);

}  // namespace parlor
