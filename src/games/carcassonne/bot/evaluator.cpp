#include "games/carcassonne/bot/evaluator.h"

#include <bit>
#include <limits>

namespace parlor::carcassonne {
namespace {

bool same_bits(const InputVector& a, const InputVector& b) {
  std::uint32_t differences = 0;
  for (std::size_t i = 0; i < kInputCount; ++i)
    differences |= std::bit_cast<std::uint32_t>(a[i]) ^ std::bit_cast<std::uint32_t>(b[i]);
  return differences == 0;
}

}  // namespace

ExpectedScores Evaluator::evaluate(const State& state) {
  analysis_.analyse(state);
  return evaluate_analysed(state);
}

ExpectedScores Evaluator::evaluate_analysed(const State& state) {
  ++nodes_;
  if (state.phase() == Phase::kOver) return scores_of(state);
  encode_position(state, analysis_, inputs_);
  ExpectedScores expected = inputs_.projected;
  for (const NetworkInputs::Entry& entry : inputs_.entries.all()) {
    CacheEntry& cached = cache_[figure_placed_ ? 1 : 0][entry.seat][entry.slot];
    if (cached.kind != entry.kind || !same_bits(cached.values, entry.values)) {
      const Network& network = networks_[static_cast<std::size_t>(entry.kind)];
      cached = {entry.kind, entry.values, network.expected_points(network.units(entry.values))};
    }
    add_expected_points(expected, state.players().size(), entry.seat, cached.expected_points);
  }
  return expected;
}

template <class Visit>
void Evaluator::for_each_move(const State& state, Visit visit) {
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
  for (const Action& place : distinct_placings(state))
    for_each_figure_action(after(state, place), place);
}

std::vector<Move> Evaluator::ranked_moves(const State& state) {
  std::vector<Move> moves;
  for_each_move(state, [&moves](const Move& move) { moves.push_back(move); });
  std::ranges::stable_sort(moves, std::greater(), &Move::lead);
  return moves;
}

Move Evaluator::best_move(const State& state) {
  Move best{.lead = std::numeric_limits<float>::lowest()};
  for_each_move(state, [&best](const Move& move) {
    if (move.lead > best.lead) best = move;
  });
  return best;
}

}  // namespace parlor::carcassonne
