#include "games/carcassonne/bot/bot.h"

#include "games/carcassonne/bot/reasons.h"
#include "games/carcassonne/bot/review.h"
#include "games/carcassonne/bot/training.h"
#include "games/carcassonne/game.h"

namespace parlor::carcassonne {
namespace {

const State& state_of(const Game& game) {
  return dynamic_cast<const CarcassonneGame&>(game).state();
}

std::string choose_text(const Game& game, Seat /*seat*/, Level level, const Budget& budget,
                        Random& random) {
  FastRandom quick(random);
  return write_action(choose_action(state_of(game), level, budget, quick));
}

Analysis judge_action(const Game& game, Seat /*seat*/, std::string_view played,
                      const Budget& budget, Random& random) {
  FastRandom quick(random);
  return review(state_of(game), parse_action(played).value(), budget, quick);
}

BestLines find_best_lines(const Game& game, Seat /*seat*/, const Budget& budget, Random& random) {
  FastRandom quick(random);
  return best_moves(state_of(game), budget, quick);
}

}  // namespace

const Bot& bot() {
  static const Bot kBot{
      .choose = choose_text,
      .analyze_decision = judge_action,
      .ladder = kLadder,
      .training = &training(),
      .unit = "points",
      .near_tie = 1.5,
      .result_near_tie = 0.02,
      .half_accuracy_loss = 0.04,
      .review_nodes = 40'000,
      .strength =
          "The reviewer is the master bot with less time. It looks a few turns ahead over the "
          "tiles that remain, so it may undervalue a long plan for a field, and it has not been "
          "measured against people.",
      .leaks = leaks(),
      .best_lines = find_best_lines,
  };
  return kBot;
}

}  // namespace parlor::carcassonne
