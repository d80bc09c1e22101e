#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/refusal.h"
#include "engine/rules.h"

/// Validates and normalises names and passwords, and names devices.
namespace parlor {

/// Trims a name and converts it to NFC. It must be one line of 1 to 40 visible characters.
Result<std::string> clean_name(std::string_view name);
/// The case-folded form of a name, which is unique among accounts.
std::string name_key(std::string_view name);
/// Converts a password to NFC, for hashing. It must have 8 to 256 characters.
Result<std::string> clean_password(std::string_view password);
/// Returns three groups of four characters, none of which looks like another. That makes 59 bits.
std::string made_up_password();
/// Like `clean_name`, but also refuses the names of the bots and of deleted players.
Result<std::string> clean_player_name(std::string_view name, Registry registry);

/// Returns a name such as "Firefox on Linux" for a `User-Agent`, or an empty text if it has none.
std::string device_name(std::string_view agent);

}  // namespace parlor
