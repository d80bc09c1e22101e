#include "games/mahjong/bot/bot.h"

#include <cmath>

#include "games/mahjong/bot/declaration.h"
#include "games/mahjong/bot/heuristic.h"
#include "games/mahjong/bot/loss.h"

namespace parlor::mahjong::bot {
namespace {

std::string choose_action(const Game& game, Seat seat, Level level, const Budget& /*budget*/,
                          Random& random) {
  const SeatView view(dynamic_cast<const MahjongGame&>(game), seat);
  const Actions legal = view.round().legal_actions(seat);
  if (legal.size() == 1) return write_action(legal.front());
  if (view.round().phase() == Phase::kDeclarations) return write_action(best_declaration(view));
  if (level == Level::kEasy) return write_action(easy_action(view, random));
  if (level == Level::kNormal) return write_action(normal_action(view));
  return write_action(Decision(view, fitted_model()).rated_actions().front().action);
}

Analysis judge_declaration(const SeatView& view) {
  // Whatever the others declare, tenpai pays at least so much more than noten.
  constexpr double kValueOfTenpai = 2000;
  const Action best = best_declaration(view);
  Analysis analysis{.outlook = view.game().scores()};
  analysis.candidates.push_back({write_action(best), 0});
  for (const Action& other : view.round().legal_actions(view.seat())) {
    // A loss counts the points of the hand, and tenpai gives none away.
    if (other != best)
      analysis.candidates.push_back(
          {write_action(other), other.type == Action::Type::kNoten ? -kValueOfTenpai : 0});
  }
  return analysis;
}

Analysis judge_action(const Game& game, Seat seat, std::string_view /*played*/,
                      const Budget& /*budget*/, Random& /*random*/) {
  const SeatView view(dynamic_cast<const MahjongGame&>(game), seat);
  if (view.round().phase() == Phase::kDeclarations) return judge_declaration(view);
  const Decision decision(view, fitted_model());
  Analysis analysis{.outlook = game.scores()};
  const auto all = decision.rated_actions();
  for (const Decision::RatedAction& rated : all) {
    const Action& action = rated.action;
    const double loss = loss_of(rated, all.front().action, decision, view);
    Candidate candidate{write_action(action), 0 - std::round(loss)};
    if (action.is_discard()) {
      const Evaluation& left =
          decision.discard_options()[decision.index_of(action.face)].evaluation;
      candidate.notes = {{"shanten", left.shanten},
                         {"useful", left.useful},
                         {"danger", decision.threats().danger(action.face.kind())}};
    }
    analysis.candidates.push_back(std::move(candidate));
  }
  return analysis;
}

}  // namespace

const Bot& built_in_bot() {
  static const Bot made{
      .choose = choose_action,
      .judge = judge_action,
      .unit = "points",
      .near_tie = 300,
      .review_time = 5,
      .strength =
          "The reviewer imitates the players of Tenhou's top room, and picks their "
          "discard about seven times in ten; a loss is a rough average of the points "
          "that such a choice gives away in the hand, not a search of this position."};
  return made;
}

}  // namespace parlor::mahjong::bot
