#pragma once

#include "games/mahjong/rules/round.h"

namespace parlor::mahjong {

/// Refuses an action that is not legal, with a reason that tells only what the seat can see. The
/// seat need not be among those who are asked.
Result<> check_action(const Round& round, Seat seat, const Action& action);

}  // namespace parlor::mahjong
