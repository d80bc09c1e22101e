#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/tables/update.h"
#include "engine/bot.h"
#include "server/tables/model.h"

namespace parlor {

inline constexpr std::string_view kRandomBot = "random";

/// From the weakest to the strongest.
std::vector<std::string_view> bots_of(const Rules& rules);

/// The one that fills a seat where nobody has chosen.
std::string_view usual_bot(const Rules& rules);

/// The player that a bot of this name appears as, without an id.
Result<Player> find_bot(const Rules& rules, std::string_view name);

/// Whether the answer takes long enough to be kept off the loop.
bool needs_thought(std::string_view bot, const Prompt& prompt);

/// What a built-in bot answers. Its chance comes from `deal`, so that a game with a chosen seed
/// repeats as far as the budget does, also across a restart.
std::string answer_of_bot(std::string_view bot, const Rules& rules, const Game& game, Seat seat,
                          const Prompt& prompt, const Deal& deal, const Budget& budget);

}  // namespace parlor
