#pragma once

#include "engine/bot.h"

namespace parlor::mahjong::bot {

/// The bot ignores its budget, because every level is faster than any budget requires.
const Bot& built_in_bot();

}  // namespace parlor::mahjong::bot
