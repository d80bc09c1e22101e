#include "games/mahjong/bot/bot.h"

#include <cmath>

#include "games/mahjong/bot/declaration.h"
#include "games/mahjong/bot/loss.h"
#include "games/mahjong/bot/heuristic.h"

namespace parlor::mahjong::bot {
namespace {

std::string choose_action(const Game& game, Seat seat, Level level, const Budget& /*budget*/,
                          Random& random) {
  const Sight sight(dynamic_cast<const Play&>(game), seat);
  const Actions legal = sight.round().legal_actions(seat);
  if (legal.size() == 1) return write_action(legal.front());
  if (sight.round().phase() == Phase::kDeclarations) return write_action(best_declaration(sight));
  if (level == Level::kEasy) return write_action(easy_action(sight, random));
  if (level == Level::kNormal) return write_action(normal_action(sight));
  return write_action(Deliberation(sight, fitted_model()).rated().front().action);
}

Analysis judge_declaration(const Sight& sight) {
  // Whatever the others declare, tenpai pays at least so much more than noten.
  constexpr double kWorthOfTenpai = 2000;
  const Action best = best_declaration(sight);
  Analysis verdict{.outlook = sight.play().scores()};
  verdict.candidates.push_back({write_action(best), 0});
  for (const Action& other : sight.round().legal_actions(sight.seat())) {
    // A loss counts the points of the hand, and tenpai gives none away.
    if (other != best)
      verdict.candidates.push_back(
          {write_action(other), other.type == Action::Type::kNoten ? -kWorthOfTenpai : 0});
  }
  return verdict;
}

Analysis judge_action(const Game& game, Seat seat, std::string_view /*played*/,
                      const Budget& /*budget*/, Random& /*random*/) {
  const Sight sight(dynamic_cast<const Play&>(game), seat);
  if (sight.round().phase() == Phase::kDeclarations) return judge_declaration(sight);
  const Deliberation deliberation(sight, fitted_model());
  Analysis verdict{.outlook = game.scores()};
  const auto all = deliberation.rated();
  for (const Deliberation::Rated& rated : all) {
    const Action& action = rated.action;
    const double loss = loss_of(rated, all.front().action, deliberation, sight);
    Candidate candidate{write_action(action), 0 - std::round(loss)};
    if (action.is_discard()) {
      const Prospect& left = deliberation.partings()[deliberation.index_of(action.face)].prospect;
      candidate.notes = {{"shanten", left.shanten},
                         {"useful", left.useful},
                         {"danger", deliberation.threats().danger(action.face.kind())}};
    }
    verdict.candidates.push_back(std::move(candidate));
  }
  return verdict;
}

}  // namespace

const Bot& mind() {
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
