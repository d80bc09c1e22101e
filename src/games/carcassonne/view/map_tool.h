#pragma once

#include "engine/tool.h"

namespace parlor::carcassonne {

/// `POST /tools/carcassonne_map` tells what the page needs only on demand: all features of a map,
/// its empty cells, the remaining tiles, and what each placement of the drawn tile would do.
const Tool& map_tool();

}  // namespace parlor::carcassonne
