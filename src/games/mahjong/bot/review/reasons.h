#pragma once

#include <vector>

#include "engine/theme.h"
#include "games/mahjong/bot/prospects.h"

namespace parlor::mahjong::bot {

std::vector<Theme> leaks();
/// The name of the one of the `leaks` that a choice between these two actions belongs to.
std::string_view leak_of(const Decision& decision, const Action& best, const Action& played);

/// Says in one to three sentences why `best` is better than `played`.
std::vector<Message> reasons_for(const Decision& decision, const Prospect& best,
                                 const Prospect& played);

}  // namespace parlor::mahjong::bot
