#pragma once

#include <string>
#include <vector>

#include "games/carcassonne/game.h"
#include "records/record.h"

namespace parlor::carcassonne {

class JsonFields;

/// A game that JCloisterZone has saved. docs/records.md says what is read.
bool is_save(std::string_view text);
Result<> read_saves(std::string_view text, const std::function<void(const Record&)>& found);
/// Throws `UnreadableGame`.
Record read_save(const JsonFields& save);

/// Compares a game with a sentence of a save's test, such as `Ann has 7 points` or
/// `Ann scored road for 3 points`. A sentence that states no result passes.
Result<> check_assertion(const CarcassonneGame& game, const std::vector<std::string>& names,
                         std::string_view sentence);

/// Whether such a sentence says that the game is over.
bool asserts_game_over(std::string_view sentence);

}  // namespace parlor::carcassonne
