#pragma once

#include "engine/rules.h"

namespace parlor {

/// Every game that Parlor plays. A bare list of moves is read as a game of the first.
Registry all_games();

}  // namespace parlor
