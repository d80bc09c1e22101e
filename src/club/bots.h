#pragma once

#include <string>
#include <string_view>

#include "club/state.h"
#include "core/refusal.h"
#include "core/shuffle.h"
#include "store/model.h"

namespace parlor {

/// The player that a bot of this name appears as, without an id.
Checked<Player> find_bot(std::string_view name);

/// The `random` bot. It gets the prompt alone, so it knows no more than its seat does, and it
/// draws from the deal, so a game with a chosen seed repeats, also across a restart.
std::string choose_at_random(const Deal& deal, Seat seat, const Prompt& prompt);

}  // namespace parlor
