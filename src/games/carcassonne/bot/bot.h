#pragma once

#include "engine/bot.h"

namespace parlor::carcassonne {

const Bot& mind();

}  // namespace parlor::carcassonne
