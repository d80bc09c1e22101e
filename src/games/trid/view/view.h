#pragma once

#include "engine/view.h"
#include "games/trid/rules/game_state.h"

namespace parlor::trid {

/// The objects of docs/trid.md. Chess hides nothing, so every fact is open.
void show_play(const Play& play, View& view);

}  // namespace parlor::trid
