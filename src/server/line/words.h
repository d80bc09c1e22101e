#pragma once

#include <string>
#include <string_view>

/// The words of the lobby's lines.
namespace parlor::line {

/// Takes a word off the front of `line`, or a text in double quotes with backslash escapes. Empty
/// at the line's end.
std::string take_argument(std::string_view& line);

/// As `take_argument` reads it back: in quotes unless it is a plain word.
std::string as_argument(std::string_view text);

std::string in_capitals(std::string_view word);

}  // namespace parlor::line
