#pragma once

#include <string_view>

#include "records/record.h"
#include "server/imports/queries.h"

namespace parlor {

/// Plays a record through, and gives all that is to be stored of it. `format` is null for our own,
/// and `source` is the file's name or path. It takes time: keep it off the loop.
Result<ImportedGame> plan_import(const Record& record, const Format* format,
                                 std::string_view source, Millis now);

}  // namespace parlor
