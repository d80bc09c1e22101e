#pragma once

#include "engine/bot.h"
#include "games/carcassonne/bot/fast_random.h"
#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

/// The share of its budget that the strong level spends on a turn's last step.
inline constexpr double kFigureShare = 0.25;

/// A legal action for the seat to move. It takes no notice of the order of the pile.
Action choose_action(const State& state, Level level, const BudgetUsed& budget_used,
                     FastRandom& random);

const Bot& bot();

}  // namespace parlor::carcassonne
