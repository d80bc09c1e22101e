#pragma once

#include "engine/rules.h"

namespace parlor::carcassonne {

/// The base game and four expansions; docs/carcassonne.md states the rules.
const Rules& rules();

}  // namespace parlor::carcassonne
