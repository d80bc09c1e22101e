#pragma once

#include "games/mahjong/bot/seat_view.h"

/// The two levels that play by rules of thumb.
namespace parlor::mahjong::bot {

/// Heads for tenpai without counting tiles, makes any call that helps, and never defends.
Action easy_action(const SeatView& view, Random& random);

/// Counts useful tiles, keeps dora, calls for a near yaku, and folds a slow hand against a threat.
Action normal_action(const SeatView& view);

}  // namespace parlor::mahjong::bot
