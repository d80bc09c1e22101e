#pragma once

#include <string>
#include <string_view>

#include "base/refusal.h"
#include "games/trid/rules/move.h"
#include "games/trid/rules/position.h"

namespace parlor::trid {

/// The one spelling for programs: `b2W-b4N`, `QL4-QL6=N`, `O-O`, `a8B=Q`.
std::string long_form(Move move);

/// The spelling for people: `b4N`, `Nxc6B+`, `QL6N`, `0-0`. `move` is legal in `position`.
std::string short_form(const Position& position, Move move);

/// The legal move that `text` names in either form, or why there is not exactly one.
Result<Move> read_move(const Position& position, std::string_view text);

}  // namespace parlor::trid
