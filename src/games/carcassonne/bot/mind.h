#pragma once

#include "engine/bot.h"

namespace parlor::carcassonne {

const Mind& mind();

}  // namespace parlor::carcassonne
