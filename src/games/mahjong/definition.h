#pragma once

#include "engine/rules.h"

namespace parlor::mahjong {

const Rules& rules();

}  // namespace parlor::mahjong
