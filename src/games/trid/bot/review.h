#pragma once

#include "engine/bot.h"
#include "games/trid/bot/score.h"
#include "games/trid/rules/position_history.h"

namespace parlor::trid {

/// The value of a mate on the spot, in pawns. No other is as high.
inline constexpr double kMateInPawns = 10;

/// Beyond five pawns a lead is squeezed, since more of it hardly changes a game's result.
double in_pawns(Score score);

/// The legal move `played` and the best of the others, searched to the same depth.
Analysis review(const Course& course, Move played, const Budget& budget);

}  // namespace parlor::trid
