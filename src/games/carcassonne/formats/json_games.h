#pragma once

#include "records/record.h"

namespace parlor::carcassonne {

/// Whether the text begins like a JSON object or a list of them, and has this key somewhere.
bool has_json_key(std::string_view text, std::string_view key);

/// Reads turn lists and saves, one after another or in a list. A game that cannot be read gives a
/// record that fails with the cause, and does not stop those after it.
Result<> read_json_games(std::string_view text, const std::function<void(const Record&)>& found);

}  // namespace parlor::carcassonne
