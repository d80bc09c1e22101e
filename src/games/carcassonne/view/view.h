#pragma once

#include "engine/view.h"

namespace parlor::carcassonne {

class CarcassonneGame;

/// Writes the objects that docs/carcassonne.md lists. Everybody sees all of them, and the order of
/// the pile is in none.
void show_game(const CarcassonneGame& game, View& view);

}  // namespace parlor::carcassonne
