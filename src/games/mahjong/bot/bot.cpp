#include "games/mahjong/bot/bot.h"

#include <cmath>

#include "games/mahjong/bot/decision.h"
#include "games/mahjong/bot/heuristic.h"

namespace parlor::mahjong::bot {
namespace {

bool wins_the_game(const SeatView& view, SeatSet tenpai) {
  Round after = view.round();
  after.end_exhausted(tenpai);
  const HandResult result = result_of(after);
  return !result.game_ending.empty() &&
         outcome_after(result, view.rules()).results[view.seat()].result == "win";
}

/// When the wall has run out: tenpai if the seat is, unless noten ends the game with the seat alone
/// in first place, whatever the others declare.
Action best_declaration(const SeatView& view) {
  using enum Action::Type;
  if (view.hand().waits.empty()) return {kNoten};
  // Only the dealer's declaration decides whether the game goes on.
  if (view.round().scoreboard().dealer != view.seat()) return {kTenpai};
  SeatSet in_riichi;
  for (Seat seat = 0; seat < view.rules().seats; ++seat)
    in_riichi[seat] = view.round().hand(seat).in_riichi();
  for (unsigned others = 0; others < 1U << view.rules().seats; ++others) {
    if (!wins_the_game(view, (SeatSet(others) | in_riichi).reset(view.seat()))) return {kTenpai};
  }
  return {kNoten};
}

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
    const double loss = decision.loss_of(rated, all.front().action);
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
      .analyze_decision = judge_action,
      .unit = "points",
      .near_tie = 300,
      // The reviewer does not search.
      .review_nodes = 1,
      .strength =
          "The reviewer imitates the players of Tenhou's top room, and picks their "
          "discard about seven times in ten; a loss is a rough average of the points "
          "that such a choice gives away in the hand, not a search of this position."};
  return made;
}

}  // namespace parlor::mahjong::bot
