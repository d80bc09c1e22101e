#pragma once

#include <functional>
#include <string_view>

#include "records/record.h"

/// Reads the text of our own records. `read_records` takes a file in any format.
namespace parlor {

Result<> read_own_format(std::string_view text, Registry registry,
                         const std::function<void(const Record&)>& found);

/// Whether a line has tags, or moves and nothing else. What stands above JSON or XML is otherwise
/// taken for a title, even with something like a square in it.
bool has_own_format(std::string_view text, const Rules& rules);

}  // namespace parlor
