#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "base/refusal.h"
#include "engine/rules.h"

namespace parlor {

/// Copies a consistent snapshot of a database at its present schema version, even while servers use
/// it. The target is a new SQLite file or an empty PostgreSQL database, and gets all or nothing.
/// Where the copy goes row by row, `on_rows` is called with the size of each batch.
Result<> back_up(const std::string& source, const std::string& target, Registry registry,
                 const std::function<void(std::size_t)>& on_rows);

}  // namespace parlor
