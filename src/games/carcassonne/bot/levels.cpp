#include "games/carcassonne/bot/levels.h"

#include <bit>
#include <limits>

#include "games/carcassonne/bot/evaluator.h"
#include "games/carcassonne/bot/search.h"

namespace parlor::carcassonne {
namespace {

/// The most points by which a level misjudges a move.
constexpr float kEasyHaze = 1;
constexpr float kNormalHaze = 1.5F;

/// A beginner counts their own points, those on the map for less than those in the bank, and fields
/// for least. They do not look at the others, or at what is left in the pile.
float beginners_worth(const State& state, Seat seat) {
  const Holding& holding = state.holdings()[seat];
  auto worth = static_cast<float>(holding.score);
  if (state.phase() == Phase::kOver) return worth;
  for (const Payment& payment : state.final_payments()) {
    if (!payment.seats[seat]) continue;
    const Terrain terrain = payment.worth.terrain;
    float trust = terrain == Terrain::kCity ? 1.2F : 0.8F;
    if (terrain == Terrain::kField || payment.goods) trust = 0.3F;
    const bool unfinished_landmark = payment.worth.rate == 0 && !payment.goods;
    worth +=
        trust * static_cast<float>(unfinished_landmark ? payment.worth.count : payment.points());
  }
  constexpr float kFigureAtHand = 1.1F;
  return worth + (kFigureAtHand * static_cast<float>(std::popcount(holding.supply)));
}

/// The action that is worth most, give or take the haze.
template <class Items, class WorthOf>
const auto& hazy_best(const Items& items, float haze, QuickRandom& random, WorthOf worth_of) {
  const auto* best = &items.front();
  float most = std::numeric_limits<float>::lowest();
  for (const auto& item : items) {
    const float worth = worth_of(item) + (haze * random.spread());
    if (worth <= most) continue;
    best = &item;
    most = worth;
  }
  return *best;
}

Action easy_action(const State& state, QuickRandom& random) {
  const Seat seat = state.to_move();
  if (state.phase() == Phase::kMeeple) {
    return hazy_best(state.legal_actions(), kEasyHaze / 4, random, [&](const Action& finish) {
      return beginners_worth(after(state, finish), seat);
    });
  }
  return hazy_best(distinct_placings(state), kEasyHaze, random, [&](const Action& place) {
    const State placed = after(state, place);
    float most = 0;
    for (const Action& finish : placed.legal_actions())
      most = std::max(most, beginners_worth(after(placed, finish), seat));
    return most;
  });
}

Action normal_action(const State& state, QuickRandom& random) {
  // The figure's step is nearly clear, so that it does what the tile was placed for.
  const float haze = state.phase() == Phase::kPlace ? kNormalHaze : kNormalHaze / 4;
  const std::vector<Move> moves = Appraiser().ranked_moves(state);
  return next_step(state,
                   hazy_best(moves, haze, random, [](const Move& move) { return move.lead; }));
}

}  // namespace

Action choose_action(const State& state, Level level, const Effort& effort, QuickRandom& random) {
  if (const State::Actions legal = state.legal_actions(); legal.size() == 1) return legal[0];
  if (level == Level::kEasy) return easy_action(state, random);
  if (level == Level::kNormal) return normal_action(state, random);
  const double share = state.phase() == Phase::kPlace ? 1 : kFigureShare;
  const Effort part = [&](std::int64_t nodes) { return effort(nodes) / share; };
  return next_step(state, search(state, part, random).front());
}

}  // namespace parlor::carcassonne
