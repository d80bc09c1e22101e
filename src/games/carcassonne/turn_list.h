#pragma once

#include "core/record.h"

namespace parlor::carcassonne {

/// The format `turns`: a game as one JSON object, with an entry for each tile. docs/records.md
/// describes it.
bool is_turn_list(std::string_view text);
Checked<> read_turn_lists(std::string_view text, const std::function<void(const Record&)>& found);
Checked<std::string> write_turn_list(const Record& record);

}  // namespace parlor::carcassonne
