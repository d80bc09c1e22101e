#pragma once

#include "engine/game.h"

namespace parlor::mahjong {

const Rules& rules();

}  // namespace parlor::mahjong
