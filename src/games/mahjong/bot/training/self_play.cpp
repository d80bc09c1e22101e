#include "games/mahjong/bot/training/self_play.h"

#include "games/mahjong/bot/levels.h"
#include "games/mahjong/bot/placement.h"
#include "games/mahjong/bot/prospects.h"
#include "games/mahjong/bot/training/examples.h"

namespace parlor::mahjong::bot {
namespace {

class SelfPlay {
 public:
  SelfPlay(const Model& model, bool as_master, Random& random, nn::Dataset& dataset)
      : model_(model), as_master_(as_master), random_(random), dataset_(dataset) {}

  void run(MahjongGame game) {
    std::vector<Scoreboard> deals = {game.round().scoreboard()};
    while (!game.over()) {
      const Seat seat = first_of(game.to_act()).value();
      play(game, seat, decide(SeatView(game, seat)));
      if (game.finished_hands().size() < deals.size()) continue;
      add_steps(game.finished_hands().back()->result, game.round().rules());
      deals.push_back(game.round().scoreboard());
    }
    deals.pop_back();
    add_standings(deals, game.finished_hands().back()->result.after.scores, game.round().rules());
  }

 private:
  struct Forecast {
    Features features;
    std::array<float, kOthersWins> deal_ins;
    Action::Type type;
    double odds_gap;
  };
  struct Step {
    Forecast played;
    /// It is set if another action was played.
    std::optional<Forecast> best;
    bool in_riichi;
  };

  static Forecast forecast_of(const Decision& decision, const Decision::RatedAction& rated) {
    const Afterstate afterstate = decision.afterstate_of(rated.action);
    return {outcome_features(afterstate, decision.view(), decision.threats()),
            afterstate.discard ? decision.threats().deal_ins(afterstate.discard->kind())
                               : std::array<float, kOthersWins>{},
            rated.action.type, rated.odds_gap};
  }

  Action decide(const SeatView& view) {
    if (view.round().phase() == Phase::kDeclarations) return best_declaration(view);
    const Decision decision(view, model_);
    const auto rated = decision.rated_actions();
    auto best = rated.front();
    if (as_master_) best = master_choice(decision, rated);
    if (ends_hand(best.action)) return best.action;
    // Rare choices are tried more often than discards, of which there are plenty.
    const bool is_rare = std::ranges::any_of(rated, [](const auto& each) {
      return each.action.type != Action::Type::kDiscard && each.odds_gap < kWidestPlayableGap;
    });
    auto played = random_.below(100) < (is_rare ? 45U : 25U) ? sample(rated, 2, random_) : best;
    if (ends_hand(played.action)) played = best;

    Step& step = steps_[view.seat()].emplace_back(
        Step{forecast_of(decision, played), std::nullopt, view.hand().in_riichi()});
    if (played.action != best.action) step.best = forecast_of(decision, best);
    if (!places_[view.seat()]) {
      std::ranges::transform(stakes_of(view, decision.threats(), model_, false),
                             places_[view.seat()].emplace().begin(),
                             [](const Worth& worth) { return static_cast<float>(worth.place); });
    }
    if (played.action.is_discard() && !step.in_riichi && random_.below(2) == 0)
      add_reading(view, view.round().legal_actions(view.seat()), dataset_);
    return played.action;
  }

  void add_forecast(const std::string& name, const Forecast& forecast) {
    add_row(dataset_, name, forecast.features);
    dataset_.add(name + "_deal_ins", forecast.deal_ins);
    dataset_.add(name + "_actions", {static_cast<double>(forecast.type), forecast.odds_gap});
  }

  void add_steps(const HandResult& result, const Ruleset& rules) {
    for (Seat seat = 0; seat < rules.seats; ++seat) {
      const std::size_t outcome = outcome_for(seat, result, rules);
      const bool loses_stick = result.staked[seat] && outcome >= kDealsIn;
      if (places_[seat]) dataset_.add("places", *places_[seat]);
      for (auto following = std::ssize(steps_[seat]); const Step& step : steps_[seat]) {
        const bool has_paid = step.in_riichi || step.played.type == Action::Type::kRiichi;
        dataset_.add("steps", {static_cast<double>(--following), static_cast<double>(outcome),
                               loses_stick && !has_paid ? 1.0 : 0.0, step.best ? 1.0 : 0.0});
        add_forecast("played", step.played);
        if (step.best) add_forecast("best", *step.best);
      }
    }
    steps_ = {};
    places_ = {};
  }

  void add_standings(std::span<const Scoreboard> deals, const Points& scores,
                     const Ruleset& rules) {
    for (Seat later = 1; later < rules.seats; ++later) {
      for (Seat earlier = 0; earlier < later; ++earlier) {
        for (auto following = std::ssize(deals); const Scoreboard& scoreboard : deals) {
          add_row(dataset_, "ahead", ahead_features(earlier, later, scoreboard, rules));
          dataset_.add("ahead_labels", {static_cast<double>(--following),
                                        scores[earlier] >= scores[later] ? 1.0 : 0.0});
        }
      }
    }
  }

  const Model& model_;
  bool as_master_;
  Random& random_;
  nn::Dataset& dataset_;
  /// By seat, for the hand that is being played.
  std::array<std::vector<Step>, kMaxPlayers> steps_;
  std::array<std::optional<std::array<float, kOutcomes>>, kMaxPlayers> places_;
};

}  // namespace

void self_play(const Game& start, const nn::Weights& weights, std::int64_t nodes, Random& random,
               nn::Dataset& dataset) {
  const Model model = model_in(weights);
  SelfPlay(model, nodes > 1, random, dataset).run(dynamic_cast<const MahjongGame&>(start));
}

}  // namespace parlor::mahjong::bot
