#pragma once

#include "engine/bot.h"
#include "games/mahjong/bot/decision.h"

namespace parlor::mahjong::bot {

inline constexpr std::array kRatings = {1320, 1380, 1410, 1460, 1500, 1540, 1570, 1580};
inline constexpr Ladder kLadder{kRatings, 3, 5, 7};

/// A legal action for the seat, which must be one that is to act.
Action choose_action(const SeatView& view, Level level, Random& random,
                     const Model& model = built_in_model());

/// When the wall has run out: tenpai if the seat is, unless noten ends the game with the seat alone
/// in first place, whatever the others declare.
Action best_declaration(const SeatView& view);

/// The one of the decision's `rated` actions that has the best expected place.
Decision::RatedAction master_choice(const Decision& decision,
                                    std::span<const Decision::RatedAction> rated);

/// Draws an action. At a temperature of 1, each is as likely as it is from a strong player.
Decision::RatedAction sample(std::span<const Decision::RatedAction> rated, double temperature,
                             Random& random);

}  // namespace parlor::mahjong::bot
