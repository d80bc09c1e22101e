#pragma once

#include "games/trid/bot/score.h"
#include "games/trid/rules/position.h"

namespace parlor::trid {

/// The material that a move wins at once, by capture and promotion.
Score material_gain(const Position& position, Move move);

/// Static exchange evaluation: whether a move loses more than `allowance` once both players have
/// captured on its square for as long as they like. It ignores pins, and a board move never loses.
bool loses_exchange(const Position& position, Move move, Score allowance = 0);

}  // namespace parlor::trid
