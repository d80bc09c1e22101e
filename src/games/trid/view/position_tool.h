#pragma once

#include <map>
#include <string>
#include <string_view>

#include "engine/options.h"
#include "games/trid/rules/move.h"
#include "games/trid/rules/position.h"

/// What `parlor trid` and the tool `trid_position` share.
namespace parlor::trid {

/// A position string as a person typed it. `given` need not have every option.
Result<Position> read_typed_position(std::string_view text, const Options& given);

/// The legal moves by their long forms.
std::map<std::string, Move> named_moves(const Position& position);

/// The members `status`, `check`, `moves` and `short` of a JSON object.
std::string standing_members(const Position& position, int occurrences = 1);

/// The tool `trid_position` of docs/api.md.
Result<std::string> examine_position(std::string_view question);

}  // namespace parlor::trid
