#pragma once

#include "base/refusal.h"
#include "games/trid/rules/position.h"
#include "games/trid/formats/move_parser.h"

namespace parlor::trid {

/// Says why no legal move goes as written. It decides nothing: `legal_moves` alone does.
Refusal explain(const Position& position, const WrittenMove& written);

}  // namespace parlor::trid
