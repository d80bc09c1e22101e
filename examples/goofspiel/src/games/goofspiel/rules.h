#pragma once

#include "core/game.h"

namespace parlor::goofspiel {

const Rules& rules();

}  // namespace parlor::goofspiel
