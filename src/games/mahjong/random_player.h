#pragma once

#include "core/game.h"

namespace parlor::mahjong {

/// For `Rules::random_player`.
RandomPlayer random_player(const Setup& setup);

}  // namespace parlor::mahjong
