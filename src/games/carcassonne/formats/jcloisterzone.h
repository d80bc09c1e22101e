#pragma once

#include "records/record.h"

namespace parlor::carcassonne {

class JsonFields;

/// A game that JCloisterZone has saved. docs/records.md says what is read.
bool is_save(std::string_view text);
Result<> read_saves(std::string_view text, const std::function<void(const Record&)>& found);
/// Throws `UnreadableGame`.
Record read_save(const JsonFields& save);

}  // namespace parlor::carcassonne
