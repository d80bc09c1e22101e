#include "games/mahjong/bot/training.h"

#include <bit>

#include "games/mahjong/bot/heuristic.h"
#include "games/mahjong/bot/levels.h"
#include "games/mahjong/bot/placement.h"
#include "games/mahjong/bot/prospects.h"
#include "nn/dataset.h"

namespace parlor::mahjong::bot {
namespace {

void add_row(nn::Dataset& dataset, std::string_view table, const Features& features) {
  dataset.add(table, features.inputs(), features.size());
}

/// The class of the value of an opponent's ron on a discard, or -1 if it has no ron.
double value_class_of_ron(const SeatView& view, const Action& discard, Seat opponent) {
  if (!view.round().hand(opponent).waits.has(discard.face.kind())) return -1;
  Round after = view.round();
  after.play(view.seat(), discard);
  if (after.obstacle_to_ron(opponent) != Obstacle::kNone) return -1;
  return static_cast<double>(
      class_of(value_of(after.win_of(opponent), after.rules()).value().base, kRoughValues));
}

/// Adds what the hand of one opponent teaches. One is enough, since the other seats see much the
/// same.
void add_reading(const SeatView& view, const Actions& legal, nn::Dataset& dataset) {
  const std::size_t steps = 1 + (view.hand().river.size() % (view.rules().seats - 1));
  const Seat seat = view.rules().next(view.seat(), steps);
  const Hand& hand = view.round().hand(seat);
  const Opponent opponent(view, seat);
  if (!hand.in_riichi()) {
    add_row(dataset, "tenpai", opponent.tenpai_features());
    dataset.add("tenpai_labels", {hand.waits.empty() ? 0.0 : 1.0});
  }
  if (hand.waits.empty()) return;
  KindSet done = opponent.safe();
  for (const Action& action : legal) {
    if (action.type != Action::Type::kDiscard || done.has(action.face.kind())) continue;
    done.add(action.face.kind());
    add_row(dataset, "wait", opponent.wait_features(action.face.kind()));
    dataset.add("wait_labels", {value_class_of_ron(view, action, seat)});
  }
}

void add_choice(nn::Dataset& dataset, const std::string& table, std::span<const Features> rows,
                std::optional<std::size_t> chosen) {
  if (rows.empty()) return;
  for (const Features& row : rows) add_row(dataset, table, row);
  dataset.add(table + "_labels",
              {static_cast<double>(rows.size()), chosen ? static_cast<double>(*chosen) : -1});
}

void add_choices(const Decision& decision, const Actions& legal, const Action& played,
                 nn::Dataset& dataset) {
  using enum Action::Type;
  if (played.is_discard()) {
    add_choice(dataset, "discard", decision.discard_rows(), decision.index_of(played.face));
    if (std::ranges::count(legal, Action{kRiichi, played.face, {}, played.drawn}) > 0) {
      add_choice(dataset, "riichi", std::array{decision.riichi_row(played.face)},
                 played.type == kRiichi ? std::optional<std::size_t>(0) : std::nullopt);
    }
  }
  std::vector<Features> melds;
  std::optional<std::size_t> chosen;
  for (const Action& action : legal) {
    if (action.type == kRon || action.type == kTsumo) return;
    if (action.is_discard() || action.type == kPass || action.type == kAbort) continue;
    const auto row = decision.meld_row(action);
    if (!row) continue;
    if (action == played) chosen = melds.size();
    melds.push_back(*row);
  }
  add_choice(dataset, "meld", melds, chosen);
}

void add_decision(const Decision& decision, const Action& played, nn::Dataset& dataset) {
  const SeatView& view = decision.view();
  if (view.hand().in_riichi()) return;
  const Actions legal = view.round().legal_actions(view.seat());
  if (played.is_discard()) add_reading(view, legal, dataset);
  add_choices(decision, legal, played, dataset);
}

void imitate(const Game& game, Seat seat, std::string_view text, const nn::Weights& weights,
             nn::Dataset& dataset) {
  const Action played = read_action(text).value();
  if (played.is_declaration()) return;
  const SeatView view(dynamic_cast<const MahjongGame&>(game), seat);
  const Model model = model_in(weights);
  add_decision(Decision(view, model), played, dataset);
}

void play(MahjongGame& game, Seat seat, const Action& action) {
  game.play(seat, {0, std::bit_cast<std::uint32_t>(action)});
}

bool ends_hand(const Action& action) {
  using enum Action::Type;
  return action.type == kRon || action.type == kTsumo || action.type == kAbort;
}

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

void self_play(const Game& start, const nn::Weights& weights, std::int64_t nodes, Random& random,
               nn::Dataset& dataset) {
  const Model model = model_in(weights);
  SelfPlay(model, nodes > 1, random, dataset).run(dynamic_cast<const MahjongGame&>(start));
}

}  // namespace

std::string features_hash() {
  const std::array<float, kOutcomes + 1> zeros{};
  const nn::Network blank({nn::Layer({}, zeros)});
  const Model model{blank, blank, blank, blank, blank, blank, blank};
  const auto start = MahjongGame::create({.seats = kMaxPlayers,
                                          .options = options().resolve(kMaxPlayers, {}).value(),
                                          .secret = "features"});
  MahjongGame game = dynamic_cast<const MahjongGame&>(*start.value());
  Random random = Deal("features").stream(Purpose::kBot, 0);
  nn::Dataset dataset;
  while (game.finished_hands().empty()) {
    const Seat seat = first_of(game.to_act()).value();
    const SeatView view(game, seat);
    const Action action = game.round().phase() == Phase::kDeclarations ? best_declaration(view)
                                                                       : easy_action(view, random);
    if (!action.is_declaration() && !ends_hand(action) &&
        (action.type != Action::Type::kDiscard || random.below(6) == 0)) {
      const Decision decision(view, model);
      add_decision(decision, action, dataset);
      add_row(dataset, "outcome",
              outcome_features(decision.afterstate_of(action), view, decision.threats()));
      add_row(dataset, "wait",
              Opponent(view, view.rules().next(seat)).wait_features(action.face.kind()));
    }
    play(game, seat, action);
  }
  add_row(dataset, "ahead", ahead_features(0, 1, game.round().scoreboard(), game.round().rules()));
  return dataset.hash();
}

const Training& training() {
  static constexpr Training kTraining{features_hash, self_play, imitate};
  return kTraining;
}

}  // namespace parlor::mahjong::bot
