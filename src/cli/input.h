#pragma once

#include <functional>
#include <string>

#include "core/record.h"

namespace parlor::cli {

/// Calls `found` for each game in a file, or in standard input if `path` is `-`.
Checked<> read_games(const std::string& path, const std::function<void(const Record&)>& found);

}  // namespace parlor::cli
