#pragma once

#include <string>
#include <string_view>

/// Splits and quotes the arguments of lobby commands.
namespace parlor::line {

/// Takes a word off the front of `line`, or a text in double quotes with backslash escapes. Empty
/// at the line's end.
std::string take_argument(std::string_view& line);

/// The inverse of `take_argument`. It adds quotes unless the text is a plain word.
std::string as_argument(std::string_view text);

std::string in_capitals(std::string_view word);

}  // namespace parlor::line
