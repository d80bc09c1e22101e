#pragma once

#include "games/mahjong/game.h"

namespace parlor::mahjong {

/// Adds the moves and the results of hands that `view` has not seen yet.
void show_history(const MahjongGame& game, View& view);

}  // namespace parlor::mahjong
