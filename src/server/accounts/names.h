#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/refusal.h"
#include "engine/rules.h"

/// What people type, checked and brought into the form in which it is kept.
namespace parlor {

/// A name as it is kept: trimmed, composed, and one line of 1 to 40 visible characters.
Result<std::string> clean_name(std::string_view name);
/// What no two accounts' names share.
std::string name_key(std::string_view name);
/// A password as it is hashed: composed, and of 8 to 256 characters.
Result<std::string> clean_password(std::string_view password);
/// A clean name that is neither a bot's nor that of a deleted player.
Result<std::string> clean_player_name(std::string_view name, Registry registry);

}  // namespace parlor
