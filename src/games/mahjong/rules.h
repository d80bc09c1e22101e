#pragma once

#include "core/game.h"

namespace parlor::mahjong {

const Rules& rules();

}  // namespace parlor::mahjong
