#pragma once

#include <vector>

#include "base/message.h"
#include "games/mahjong/bot/prospects.h"

namespace parlor::mahjong::bot {

/// Says in one to three sentences why `best` is better than `played`.
std::vector<Message> reasons_for(const Decision& decision, const Prospect& best,
                                 const Prospect& played);

}  // namespace parlor::mahjong::bot
