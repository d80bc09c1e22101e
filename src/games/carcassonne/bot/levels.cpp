#include <bit>
#include <limits>

#include "games/carcassonne/bot/bot.h"
#include "games/carcassonne/bot/evaluator.h"
#include "games/carcassonne/bot/search.h"

namespace parlor::carcassonne {
namespace {

/// The most points by which a level misjudges a move.
constexpr float kEasyNoise = 1;
constexpr float kNormalNoise = 1.5F;

/// A beginner counts only their own points: those that are scored in full, those on the map by a
/// rough guess, and fields least. They ignore the other players and what is left in the pile.
float beginner_value(const State& state, Seat seat) {
  const PlayerState& player_state = state.players()[seat];
  auto value = static_cast<float>(player_state.score);
  if (state.phase() == Phase::kOver) return value;
  for (const Payment& payment : state.final_payments()) {
    if (!payment.seats[seat]) continue;
    const Terrain terrain = payment.value.terrain;
    float weight = terrain == Terrain::kCity ? 1.2F : 0.8F;
    if (terrain == Terrain::kField || payment.goods) weight = 0.3F;
    const bool pays_nothing_yet = payment.value.rate == 0 && !payment.goods;
    value += weight * static_cast<float>(pays_nothing_yet ? payment.value.count : payment.points());
  }
  constexpr float kFigureInSupply = 1.1F;
  return value + (kFigureInSupply * static_cast<float>(std::popcount(player_state.supply)));
}

/// Picks the item with the highest value, after adding up to `noise` points of error to each.
template <class Items, class WorthOf>
const auto& noisy_best(const Items& items, float noise, FastRandom& random, WorthOf value_of) {
  const auto* best = &items.front();
  float most = std::numeric_limits<float>::lowest();
  for (const auto& item : items) {
    const float value = value_of(item) + (noise * random.uniform_signed());
    if (value <= most) continue;
    best = &item;
    most = value;
  }
  return *best;
}

Action easy_action(const State& state, FastRandom& random) {
  const Seat seat = state.to_move();
  if (state.phase() == Phase::kMeeple) {
    return noisy_best(state.legal_actions(), kEasyNoise / 4, random,
                      [&](const Action& figure_action) {
                        return beginner_value(after(state, figure_action), seat);
                      });
  }
  return noisy_best(distinct_placings(state), kEasyNoise, random, [&](const Action& place) {
    const State placed = after(state, place);
    float most = 0;
    for (const Action& figure_action : placed.legal_actions())
      most = std::max(most, beginner_value(after(placed, figure_action), seat));
    return most;
  });
}

Action normal_action(const State& state, FastRandom& random) {
  // The figure gets little noise, so that the bot does what it placed the tile for.
  const float noise = state.phase() == Phase::kPlace ? kNormalNoise : kNormalNoise / 4;
  const std::vector<Move> moves = Evaluator().ranked_moves(state);
  return next_step(state,
                   noisy_best(moves, noise, random, [](const Move& move) { return move.lead; }));
}

}  // namespace

Action choose_action(const State& state, Level level, const BudgetUsed& budget_used,
                     FastRandom& random) {
  if (const State::Actions legal = state.legal_actions(); legal.size() == 1) return legal[0];
  if (level == Level::kEasy) return easy_action(state, random);
  if (level == Level::kNormal) return normal_action(state, random);
  const double share = state.phase() == Phase::kPlace ? 1 : kFigureShare;
  const BudgetUsed part = [&](std::int64_t nodes) { return budget_used(nodes) / share; };
  return next_step(state, search(state, part, random).front());
}

}  // namespace parlor::carcassonne
