#include "games/trid/bot/move_picker.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "games/trid/bot/static_exchange.h"

namespace parlor::trid {
namespace {

int mover_index(const Position& position, Move move) {
  return move.type == Move::Type::kBoard ? kKinds : index_of(position.at(move.from).kind());
}

}  // namespace

int Experience::merit(const Position& position, Move move) const {
  const int colour = index_of(position.to_move());
  return by_mover_[colour][mover_index(position, move)][move.to.index()] +
         by_cells_[colour][move.from.cell()][move.to.cell()];
}

void Experience::learn(const Position& position, Move refutation, std::span<const Move> failed,
                       int depth) {
  const int change = std::min(120 * depth, 1200);
  adjust(position, refutation, change);
  for (const Move move : failed) adjust(position, move, -change);
}

void Experience::adjust(const Position& position, Move move, int change) {
  // The old merit decays in step with the change, which keeps it within bounds.
  const auto nudge = [change](std::int16_t& merit) {
    merit = static_cast<std::int16_t>(merit + change - (merit * std::abs(change) / kMostMerit));
  };
  const int colour = index_of(position.to_move());
  nudge(by_mover_[colour][mover_index(position, move)][move.to.index()]);
  nudge(by_cells_[colour][move.from.cell()][move.to.cell()]);
}

MoveOrder::MoveOrder(const Position& position, Scope scope, const Hints& hints,
                     const Experience& experience)
    : moves_(scope == Scope::kAll ? legal_moves(position) : gaining_moves(position)) {
  const auto rank_of_move = [&](Move move) {
    if (move == hints.known) return 3 * kTier;
    if (gains(position, move)) {
      const bool wasteful =
          (move.promotes() && move.promotion != Kind::kQueen) || loses_exchange(position, move);
      return (wasteful ? -kTier : 2 * kTier) + (8 * gain_of(position, move)) -
             mover_index(position, move);
    }
    if (move == hints.killers[0]) return kTier + 1;
    if (move == hints.killers[1]) return kTier;
    return experience.merit(position, move);
  };
  std::ranges::transform(moves_, ranks_.begin(), rank_of_move);
}

std::optional<Move> MoveOrder::next() {
  if (given_ == moves_.size()) return std::nullopt;
  // Most nodes need only their first few moves, so nothing is sorted ahead.
  std::size_t best = given_;
  int best_rank = ranks_[given_];
  for (std::size_t i = given_ + 1; i < moves_.size(); ++i) {
    best = ranks_[i] > best_rank ? i : best;
    best_rank = std::max(best_rank, ranks_[i]);
  }
  std::swap(moves_[given_], moves_[best]);
  std::swap(ranks_[given_], ranks_[best]);
  return moves_[given_++];
}

void MoveOrder::drop_quiet_moves() {
  std::size_t kept = given_;
  for (std::size_t i = given_; i < moves_.size(); ++i) {
    if (std::abs(ranks_[i]) < kTier / 2) continue;
    moves_[kept] = moves_[i];
    ranks_[kept++] = ranks_[i];
  }
  moves_.resize(kept);
}

}  // namespace parlor::trid
