#pragma once

#include "base/refusal.h"
#include "games/trid/position.h"
#include "games/trid/written_move.h"

namespace parlor::trid {

/// Says why no legal move goes as written. It decides nothing: `legal_moves` alone does.
Refusal explain(const Position& position, const WrittenMove& written);

}  // namespace parlor::trid
