#pragma once

#include "engine/game.h"

namespace parlor::goofspiel {

const Rules& rules();

}  // namespace parlor::goofspiel
