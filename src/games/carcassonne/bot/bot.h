#pragma once

#include "engine/bot.h"

namespace parlor::carcassonne {

const Bot& bot();

}  // namespace parlor::carcassonne
