#include "games/mahjong/bot/training/training.h"

#include "games/mahjong/bot/heuristic.h"
#include "games/mahjong/bot/levels.h"
#include "games/mahjong/bot/placement.h"
#include "games/mahjong/bot/training/examples.h"
#include "games/mahjong/bot/training/self_play.h"
#include "nn/dataset.h"

namespace parlor::mahjong::bot {
namespace {

void imitate(const Game& game, Seat seat, std::string_view text, const nn::Weights& weights,
             nn::Dataset& dataset) {
  const Action played = read_action(text).value();
  if (played.is_declaration()) return;
  const SeatView view(dynamic_cast<const MahjongGame&>(game), seat);
  const Model model = model_in(weights);
  add_decision(Decision(view, model), played, dataset);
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
