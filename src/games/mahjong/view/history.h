#pragma once

#include "games/mahjong/game.h"

namespace parlor::mahjong {

/// The log and the hands' results, as far as `view` has not seen them.
void show_history(const MahjongGame& game, View& view);

}  // namespace parlor::mahjong
