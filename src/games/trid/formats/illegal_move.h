#pragma once

#include "base/refusal.h"
#include "games/trid/formats/move_parser.h"
#include "games/trid/rules/position.h"

namespace parlor::trid {

/// Says why no legal move matches the text. Only `legal_moves` decides what is legal.
Refusal explain_illegal_move(const Position& position, const ParsedMove& parsed);

}  // namespace parlor::trid
