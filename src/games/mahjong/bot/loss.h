#pragma once

#include "games/mahjong/bot/decision.h"

namespace parlor::mahjong::bot {

/// The points that an action loses on average compared with `best`. Within one decision it never
/// falls as `odds_gap` grows.
double loss_of(const Decision::RatedAction& rated, const Action& best, const Decision& decision,
               const SeatView& view);

}  // namespace parlor::mahjong::bot
