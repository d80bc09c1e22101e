#pragma once

#include <functional>
#include <string_view>

#include "records/record.h"

/// Reads our own format. To open a file of any format, use records/file.h.
namespace parlor {

Result<> read_own_format(std::string_view text, Registry registry,
                         const std::function<void(const Record&)>& found);

/// Whether any line has tags, or moves and nothing else. Other text above JSON or XML is a title,
/// even with something like a square in it.
bool looks_like_record(std::string_view text, const Rules& rules);

}  // namespace parlor
