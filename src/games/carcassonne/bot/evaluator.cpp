#include "games/carcassonne/bot/evaluator.h"

#include <bit>
#include <limits>

namespace parlor::carcassonne {
namespace {

bool same_bits(const Traits& a, const Traits& b) {
  std::uint32_t differences = 0;
  for (std::size_t i = 0; i < kTraitCount; ++i)
    differences |= std::bit_cast<std::uint32_t>(a[i]) ^ std::bit_cast<std::uint32_t>(b[i]);
  return differences == 0;
}

}  // namespace

Outlook Appraiser::appraise(const State& state) {
  survey_.look_at(state);
  return appraise_surveyed(state);
}

Outlook Appraiser::appraise_surveyed(const State& state) {
  ++nodes_;
  if (state.phase() == Phase::kOver) return scores_of(state);
  draw_up(state, survey_, ledger_);
  Outlook outlook = ledger_.projected;
  for (const Ledger::Entry& entry : ledger_.entries.all()) {
    Memo& memo = memos_[figure_placed_ ? 1 : 0][entry.seat][entry.slot];
    if (memo.asset != entry.asset || !same_bits(memo.traits, entry.traits)) {
      const Network& network = networks_[static_cast<std::size_t>(entry.asset)];
      memo = {entry.asset, entry.traits, network.yield(network.units(entry.traits))};
    }
    add_yield(outlook, state.holdings().size(), entry.seat, memo.yield);
  }
  return outlook;
}

template <class Visit>
void Appraiser::for_each_move(const State& state, Visit visit) {
  const auto for_each_finish = [&](State placed, const Action& place) {
    if (placed.tiles_left() > 0) survey_.look_at(placed);
    const auto try_on = [&](State& next, const Action& finish) {
      next.play(finish);
      figure_placed_ = finish.type == Action::Type::kMeeple;
      const Outlook outlook = appraise_surveyed(next);
      visit(
          Move{place, finish, outlook, lead_of(outlook, state.holdings().size(), state.to_move())});
    };
    const State::Finishes finishes = placed.finishes();
    for (const Action& finish : finishes.all().first(finishes.size() - 1)) {
      State next = placed;
      try_on(next, finish);
    }
    try_on(placed, finishes.all().back());
  };
  if (state.phase() == Phase::kMeeple) return for_each_finish(state, {});
  for (const Action& place : distinct_placings(state)) for_each_finish(after(state, place), place);
}

std::vector<Move> Appraiser::ranked_moves(const State& state) {
  std::vector<Move> moves;
  for_each_move(state, [&moves](const Move& move) { moves.push_back(move); });
  std::ranges::stable_sort(moves, std::greater(), &Move::lead);
  return moves;
}

Move Appraiser::best_move(const State& state) {
  Move best{.lead = std::numeric_limits<float>::lowest()};
  for_each_move(state, [&best](const Move& move) {
    if (move.lead > best.lead) best = move;
  });
  return best;
}

}  // namespace parlor::carcassonne
