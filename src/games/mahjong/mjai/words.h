#pragma once

#include <boost/json/value.hpp>
#include <span>
#include <string>
#include <string_view>

/// What mjai calls the things of our view. The game's own logs have these words too, for its types,
/// which `net` may not include; a test holds the two together.
namespace parlor::mahjong::mjai {

/// `5mr` for `0m`, and `E` for `1z`.
std::string pai_of(std::string_view kind);
boost::json::array pais_of(std::span<const std::string> kinds);
/// For kinds with spaces between them.
boost::json::array pais_in(std::string_view kinds);

std::string yaku_of(std::string_view name);
/// For the ending of a hand that nobody won.
std::string_view reason_of(std::string_view ending);

/// Empty for anything but an object with a text as its `type`.
std::string_view type_of(const boost::json::value& message);
std::string_view type_of(const boost::json::object& message);

}  // namespace parlor::mahjong::mjai
