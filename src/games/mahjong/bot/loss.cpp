#include "games/mahjong/bot/loss.h"

#include <algorithm>

namespace parlor::mahjong::bot {
namespace {

/// Set so that `mahjong_losses tuning` finds as much lost as is estimated.
constexpr double kShareOfStake = 0.09;

/// A small gap in the odds is mostly a matter of taste, and even the worst action loses only a
/// limited amount.
double weight_of(double odds_gap) {
  return odds_gap * (odds_gap / (odds_gap + 1)) * (16 / (odds_gap + 16));
}

double expected_gain(const Decision& decision, const SeatView& view) {
  const bool deals = view.round().scoreboard().dealer == view.seat();
  return decision.baseline().forecast.expected_points() * (deals ? 1.5 : 1);
}

/// The points at stake in a decision: those of the hand, and those of the worst threat.
double stake_of(const Decision& decision, const SeatView& view) {
  const Threats::Threat& worst = decision.threats().worst();
  return 500 + expected_gain(decision, view) + (0.2 * worst.tenpai * worst.cost);
}

}  // namespace

double loss_of(const Decision::RatedAction& rated, const Action& best, const Decision& decision,
               const SeatView& view) {
  if (rated.action == best) return 0;
  if (best.type != Action::Type::kRon && best.type != Action::Type::kTsumo)
    return kShareOfStake * stake_of(decision, view) * weight_of(rated.odds_gap);
  // One who lets a win go by may still have another.
  const double gain = view.result_by(best).changes[view.seat()];
  return gain - std::min(gain / 2, expected_gain(decision, view));
}

}  // namespace parlor::mahjong::bot
