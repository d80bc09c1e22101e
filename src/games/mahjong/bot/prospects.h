#pragma once

#include <vector>

#include "games/mahjong/bot/decision.h"
#include "games/mahjong/bot/stakes.h"

namespace parlor::mahjong::bot {

/// What is to be expected of one action.
struct Prospect {
  Action action;
  /// As in `Decision::RatedAction`.
  double odds_gap = 0;
  /// What the predicted outcomes are worth, less an allowance for `odds_gap`: an action that strong
  /// players avoid is usually worse than it looks.
  Worth worth = {};
  /// The chance of winning this hand, and the points that such a win brings.
  double wins = 0;
  double win_points = 0;
  /// The chance of dealing in before the hand ends.
  double deals_in = 0;
};

/// Those of the decision's `rated` actions with an odds gap up to `widest_gap`, with the best
/// expected place first.
std::vector<Prospect> prospects_of(const Decision& decision,
                                   std::span<const Decision::RatedAction> rated, double widest_gap);

/// Wider gaps than this are never made up for.
inline constexpr double kWidestPlayableGap = 6;

}  // namespace parlor::mahjong::bot
