#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "base/refusal.h"
#include "engine/rules.h"

namespace parlor {

/// Copies a database as it is at one instant, also while servers use it, and at the version that it
/// has. The target is a new SQLite file or an empty PostgreSQL database, and gets all or nothing.
/// `on_rows` is told how many more rows have been copied, where the copy goes row by row.
Result<> back_up(const std::string& source, const std::string& target, Registry registry,
                 const std::function<void(std::size_t)>& on_rows);

}  // namespace parlor
