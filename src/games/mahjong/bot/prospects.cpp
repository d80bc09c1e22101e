#include "games/mahjong/bot/prospects.h"

#include <algorithm>
#include <cstdlib>

#include "games/mahjong/bot/placement.h"
#include "nn/functions.h"

namespace parlor::mahjong::bot {
namespace {

/// It grows slowly, where the network has seen few examples.
Worth allowance_for(double odds_gap) {
  constexpr double kPointsForAPlace = 15000;
  const double places = 0.0025 * odds_gap * 16 / (odds_gap + 16);
  return {places, -kPointsForAPlace * places};
}

/// The forecasts of similar hands differ by noise, so the likeliest action is given up only for a
/// clear gain. That margin decides the order, but is no part of a loss.
double place_with_margin(const Prospect& prospect) {
  return prospect.worth.place + (0.013 * std::min(prospect.odds_gap, 1.0));
}

class Forecasts {
 public:
  explicit Forecasts(const Decision& decision)
      : decision_(decision),
        view_(decision.view()),
        model_(decision.model()),
        stakes_(stakes_of(view_, decision.threats(), model_, false)) {
    Scoreboard poorer = view_.round().scoreboard();
    poorer.scores[view_.seat()] -= kRiichiStick;
    ++poorer.sticks;
    lost_stick_ = {
        expected_place(view_.seat(), poorer, view_.rules(), model_) -
            expected_place(view_.seat(), view_.round().scoreboard(), view_.rules(), model_),
        -kRiichiStick};
  }

  Prospect prospect_of(const Action& action) {
    using enum Action::Type;
    if (action.type == kAbort) return {.action = action, .worth = stakes_[kAborted]};
    if (action.type != kRon && action.type != kTsumo)
      return forecast(decision_.afterstate_of(action));
    const Worth worth = worth_of(view_.result_by(action), view_, model_);
    return {.action = action, .worth = worth, .wins = 1, .win_points = worth.points};
  }

 private:
  const Stakes& stakes_after(const Action& action) {
    if (action.type != Action::Type::kRiichi) return stakes_;
    if (!riichi_stakes_) riichi_stakes_ = stakes_of(view_, decision_.threats(), model_, true);
    return *riichi_stakes_;
  }

  Prospect forecast(const Afterstate& afterstate) {
    Prospect prospect{afterstate.action};
    double passes = 1;
    if (afterstate.discard) {
      const auto deal_ins = decision_.threats().deal_ins(afterstate.discard->kind());
      for (std::size_t win = 0; win < deal_ins.size(); ++win) {
        prospect.worth.add(stakes_[kDealsIn + win], deal_ins[win]);
        passes -= deal_ins[win];
      }
    }

    prospect.deals_in = 1 - passes;

    std::array<float, kOutcomes + 1> outputs{};
    outcome_features(afterstate, view_, decision_.threats()).feed(model_.outcome, outputs);
    nn::softmax(std::span(outputs).first(kOutcomes));
    const Stakes& stakes = stakes_after(afterstate.action);
    for (std::size_t outcome = 0; outcome < kOutcomes; ++outcome) {
      const double chance = passes * outputs[outcome];
      prospect.worth.add(stakes[outcome], chance);
      if (outcome >= kDealsIn && outcome < kOthersTsumo) prospect.deals_in += chance;
      if (outcome >= kDealsIn) continue;
      prospect.wins += chance;
      prospect.win_points += chance * stakes[outcome].points;
    }
    prospect.win_points /= std::max(prospect.wins, 1e-9);
    prospect.worth.add(lost_stick_, passes * nn::sigmoid(outputs[kOutcomes]));
    return prospect;
  }

  const Decision& decision_;
  const SeatView& view_;
  const Model& model_;
  Stakes stakes_;
  std::optional<Stakes> riichi_stakes_;
  /// The cost of a later riichi that does not win.
  Worth lost_stick_;
};

}  // namespace

std::vector<Prospect> prospects_of(const Decision& decision,
                                   std::span<const Decision::RatedAction> rated,
                                   double widest_gap) {
  Forecasts forecasts(decision);
  std::vector<Prospect> prospects;
  for (const auto& [action, odds_gap] : rated) {
    if (odds_gap > widest_gap) break;
    Prospect& prospect = prospects.emplace_back(forecasts.prospect_of(action));
    prospect.odds_gap = odds_gap;
    prospect.worth.add(allowance_for(odds_gap), 1);
  }
  std::ranges::stable_sort(prospects, {}, place_with_margin);
  return prospects;
}

}  // namespace parlor::mahjong::bot
