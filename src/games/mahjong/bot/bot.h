#pragma once

#include "engine/bot.h"

namespace parlor::mahjong::bot {

/// No level searches for as long as any budget allows, so none looks at it.
const Bot& built_in_bot();

}  // namespace parlor::mahjong::bot
