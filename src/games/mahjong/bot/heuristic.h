#pragma once

#include "games/mahjong/bot/model.h"
#include "games/mahjong/bot/seat_view.h"

/// The levels that play by rules of thumb.
namespace parlor::mahjong::bot {

/// Keeps the tiles that lie near others, without knowing how far it is from tenpai, and never
/// defends. With `ignores_yaku` it makes every pon that it can.
Action beginner_action(const SeatView& view, bool ignores_yaku, Random& random);

/// Heads for tenpai without counting tiles, makes any call that helps, and never defends.
Action easy_action(const SeatView& view, Random& random);

/// Counts useful tiles, keeps dora, calls for a near yaku, and if it `defends` folds a slow hand
/// against a threat.
Action normal_action(const SeatView& view, bool defends, const Model& model);

}  // namespace parlor::mahjong::bot
