#include "games/carcassonne/bot/evaluator.h"

#include <cstring>
#include <limits>

#include "games/carcassonne/bot/placing_inputs.h"

namespace parlor::carcassonne {
namespace {

/// Equal floats with unequal bits only cost a run of the network.
bool same_bits(std::span<const float> a, std::span<const float> b) {
  return std::memcmp(std::as_bytes(a).data(), std::as_bytes(b).data(), a.size_bytes()) == 0;
}

}  // namespace

ExpectedScores Evaluator::evaluate(const State& state) {
  analysis_.analyse(state);
  return evaluate_analysed(state);
}

const Evaluator::ClaimOutputs& Evaluator::outputs_of(const NetworkInputs::Claim& claim) {
  CacheEntry& cached = cache_[figure_placed_ ? 1 : 0][claim.seat][claim.slot];
  if (cached.kind != claim.kind || !same_bits(cached.values, claim.values)) {
    cached.kind = claim.kind;
    cached.values = claim.values;
    model_.claims[static_cast<std::size_t>(claim.kind)].run(claim.values, cached.outputs);
  }
  return cached.outputs;
}

ExpectedScores Evaluator::evaluate_analysed(const State& state) {
  ++nodes_;
  if (state.phase() == Phase::kOver) return scores_of(state);
  encode_position(state, analysis_, inputs_);
  const std::size_t seats = state.players().size();
  std::array<ClaimOutputs, kMaxSeats> sums{};
  ClaimOutputs total{};
  for (const NetworkInputs::Claim& claim : inputs_.claims.all()) {
    const ClaimOutputs outputs = outputs_of(claim);
    for (std::size_t i = 0; i < kClaimOutputs; ++i) {
      sums[claim.seat][i] += outputs[i];
      total[i] += outputs[i];
    }
  }

  const float share = 1 / static_cast<float>(std::max<std::size_t>(seats - 1, 1));
  ExpectedScores expected = inputs_.projected;
  for (Seat seat = 0; seat < seats; ++seat) {
    std::array<float, kSeatInputs> inputs;
    std::ranges::copy(inputs_.supplies[seat], inputs.begin());
    for (std::size_t i = 0; i < kClaimOutputs; ++i) {
      inputs[kSupplyInputs + i] = sums[seat][i];
      inputs[kSupplyInputs + kClaimOutputs + i] = (total[i] - sums[seat][i]) * share;
    }
    std::array<float, 2> more{};
    model_.supply.run(inputs, more);
    const float own = kPointsInUnit * (sums[seat][0] + more[0]);
    const float each = kPointsInUnit * (sums[seat][1] + more[1]) * share;
    for (Seat other = 0; other < seats; ++other) expected[other] += other == seat ? own : each;
  }
  return expected;
}

State::Actions Evaluator::promising_placings(const State& state, Breadth breadth) {
  State::Actions placings = distinct_placings(state);
  if (placings.size() == 1) return placings;
  analysis_.analyse(state);
  const PlacingEncoder encoder(state, analysis_);
  boost::container::small_vector<std::pair<float, std::size_t>, 128> rated;
  for (std::size_t i = 0; i < placings.size(); ++i)
    rated.emplace_back(-model_.placing(encoder.encode(placings[i])), i);
  const auto end = rated.begin() + static_cast<int>(std::min(breadth.placings, rated.size()));
  std::partial_sort(rated.begin(), end, rated.end());
  State::Actions promising;
  for (auto each = rated.begin(); each != end && each->first <= rated[0].first + breadth.odds_gap;
       ++each)
    promising.push_back(placings[each->second]);
  // Rating the placements takes about as long as so many evaluations.
  nodes_ += std::ssize(placings) / 8;
  return promising;
}

template <class Visit>
void Evaluator::for_each_move(const State& state, const State::Actions& placings, Visit visit) {
  const auto for_each_figure_action = [&](State placed, const Action& place) {
    if (placed.tiles_left() > 0) analysis_.analyse(placed);
    const auto try_on = [&](State& next, const Action& figure_action) {
      next.play(figure_action);
      figure_placed_ = figure_action.type == Action::Type::kMeeple;
      const ExpectedScores expected = evaluate_analysed(next);
      visit(Move{place, figure_action, expected,
                 lead_of(expected, state.players().size(), state.to_move())});
    };
    const State::FigureActions figure_actions = placed.figure_actions();
    for (const Action& figure_action : figure_actions.all().first(figure_actions.size() - 1)) {
      State next = placed;
      try_on(next, figure_action);
    }
    try_on(placed, figure_actions.all().back());
  };
  if (state.phase() == Phase::kMeeple) return for_each_figure_action(state, {});
  for (const Action& place : placings) for_each_figure_action(after(state, place), place);
}

std::vector<Move> Evaluator::ranked_moves(const State& state) {
  std::vector<Move> moves;
  for_each_move(state, state.phase() == Phase::kPlace ? distinct_placings(state) : State::Actions(),
                [&moves](const Move& move) { moves.push_back(move); });
  std::ranges::stable_sort(moves, std::greater(), &Move::lead);
  return moves;
}

Move Evaluator::best_move(const State& state, Breadth breadth) {
  Move best{.lead = std::numeric_limits<float>::lowest()};
  for_each_move(state, promising_placings(state, breadth), [&best](const Move& move) {
    if (move.lead > best.lead) best = move;
  });
  return best;
}

}  // namespace parlor::carcassonne
