#pragma once

#include <string>
#include <string_view>

#include "engine/view.h"

/// Common kinds of property in a game's view.
namespace parlor {

/// A property whose values are the ids of objects of the class `target`.
constexpr Property link_property(std::string_view name, std::string_view target) {
  return {name, nullptr, target};
}

/// A property that is either `true` or absent.
constexpr Property flag_property(std::string_view name) {
  return {name, [](int /*value*/) { return std::string("true"); }};
}

/// Formats the values of an enumeration that has a `name_of`.
template <class Enum>
std::string format_enum(int value) {
  return std::string(name_of(static_cast<Enum>(value)));
}

}  // namespace parlor
