#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"

namespace parlor {

/// Puts a message into some language.
using Wording = std::function<std::string(const Message&)>;

/// Returns a JSON list of each reason's `pattern` and `values`, which suits every language.
std::string write_reasons(std::span<const Message> reasons);
/// Turns what `write_reasons` has written into sentences.
std::vector<std::string> read_reasons(std::string_view written, const Wording& wording);

}  // namespace parlor
