#include "games/mahjong/bot/levels.h"

#include "games/mahjong/bot/heuristic.h"
#include "games/mahjong/bot/prospects.h"
#include "nn/functions.h"

namespace parlor::mahjong::bot {
namespace {

bool wins_the_game(const SeatView& view, SeatSet tenpai) {
  Round after = view.round();
  after.end_exhausted(tenpai);
  const HandResult result = result_of(after);
  return !result.game_ending.empty() &&
         outcome_after(result, view.rules()).results[view.seat()].result == "win";
}

}  // namespace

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

Decision::RatedAction master_choice(const Decision& decision,
                                    std::span<const Decision::RatedAction> rated) {
  if (rated.size() == 1 || rated[1].odds_gap > kWidestPlayableGap) return rated.front();
  const Prospect best = prospects_of(decision, rated, kWidestPlayableGap).front();
  return {best.action, best.odds_gap};
}

Decision::RatedAction sample(std::span<const Decision::RatedAction> rated, double temperature,
                             Random& random) {
  const auto weight_of = [temperature](const Decision::RatedAction& each) {
    return static_cast<std::uint32_t>(0x10000 * nn::exponential(-each.odds_gap / temperature));
  };
  std::uint32_t sum = 0;
  for (const auto& each : rated) sum += weight_of(each);
  std::uint32_t drawn = random.below(sum);
  std::size_t index = 0;
  while (drawn >= weight_of(rated[index])) drawn -= weight_of(rated[index++]);
  return rated[index];
}

Action choose_action(const SeatView& view, Level level, Random& random, const Model& model) {
  if (const Actions legal = view.round().legal_actions(view.seat()); legal.size() == 1)
    return legal.front();
  if (view.round().phase() == Phase::kDeclarations) return best_declaration(view);
  if (level < kLadder.easy) return beginner_action(view, level == 1, random);
  if (level == kLadder.easy) return easy_action(view, random);
  if (level <= kLadder.normal) return normal_action(view, level == kLadder.normal, model);
  const Decision decision(view, model);
  const auto rated = decision.rated_actions();
  if (level < kLadder.strong) return sample(rated, 0.75, random).action;
  return (level == kLadder.strong ? rated.front() : master_choice(decision, rated)).action;
}

}  // namespace parlor::mahjong::bot
