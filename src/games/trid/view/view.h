#pragma once

#include "engine/view.h"
#include "games/trid/view/scoresheet.h"

namespace parlor::trid {

/// Writes the objects of docs/trid.md. Chess hides nothing, so every fact is open.
void show_game(const Scoresheet& sheet, View& view);

}  // namespace parlor::trid
