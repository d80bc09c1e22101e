#include "games/mahjong/bot/bot.h"

#include "games/mahjong/bot/levels.h"
#include "games/mahjong/bot/review/reasons.h"
#include "games/mahjong/bot/review/review.h"
#include "games/mahjong/bot/training/training.h"

namespace parlor::mahjong::bot {
namespace {

std::string choose_text(const Game& game, Seat seat, Level level, const Budget& /*budget*/,
                        Random& random) {
  return write_action(
      choose_action(SeatView(dynamic_cast<const MahjongGame&>(game), seat), level, random));
}

Analysis judge_action(const Game& game, Seat seat, std::string_view played,
                      const Budget& /*budget*/, Random& /*random*/) {
  return review(SeatView(dynamic_cast<const MahjongGame&>(game), seat),
                read_action(played).value());
}

}  // namespace

const Bot& built_in_bot() {
  static const Bot made{
      .choose = choose_text,
      .analyze_decision = judge_action,
      .ladder = kLadder,
      .training = &training(),
      .unit = "points",
      .measure = Measure::kPlace,
      .near_tie = 0,
      .result_near_tie = 0.025,
      .half_accuracy_loss = 0.02,
      // The reviewer does not search.
      .review_nodes = 1,
      .strength =
          "The reviewer is the master bot. It picks the same discard as the players of Tenhou's "
          "top room about seven times in ten; a loss is a network's estimate of how the hand will "
          "end, not a search of this position.",
      .leaks = leaks()};
  return made;
}

}  // namespace parlor::mahjong::bot
