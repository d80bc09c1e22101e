#pragma once

#include <functional>
#include <string>

#include "core/record.h"

namespace parlor::cli {

/// `-` is standard input.
Checked<std::string> read_file(const std::string& path);

/// Calls `found` for each game in a file, or in standard input if `path` is `-`.
Checked<> read_games(const std::string& path, const std::function<void(const Record&)>& found);

}  // namespace parlor::cli
