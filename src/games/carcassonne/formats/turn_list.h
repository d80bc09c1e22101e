#pragma once

#include "records/record.h"

namespace parlor::carcassonne {

class JsonFields;

/// The format `turns`: a game as one JSON object, with an entry for each tile. docs/records.md
/// describes it.
bool is_turn_list(std::string_view text);
/// Throws `UnreadableGame`.
Record read_turn_list(const JsonFields& game);
Result<std::string> write_turn_list(const Record& record);

}  // namespace parlor::carcassonne
