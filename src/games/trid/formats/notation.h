#pragma once

#include <string>
#include <string_view>

#include "base/refusal.h"
#include "games/trid/rules/move.h"
#include "games/trid/rules/position.h"

namespace parlor::trid {

/// The canonical form, for programs: `b2W-b4N`, `QL4-QL6=N`, `O-O`, `a8B=Q`.
std::string long_form(Move move);

/// The form for people: `b4N`, `Nxc6B+`, `QL6N`, `0-0`. The move must be legal.
std::string short_form(const Position& position, Move move);

/// The legal move that `text` names in either form. It is refused unless there is exactly one.
Result<Move> read_move(const Position& position, std::string_view text);

}  // namespace parlor::trid
