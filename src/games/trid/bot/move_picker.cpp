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

int History::score(const Position& position, Move move) const {
  const int colour = index_of(position.to_move());
  return by_mover_[colour][mover_index(position, move)][move.to.index()] +
         by_cells_[colour][move.from.cell()][move.to.cell()];
}

void History::update(const Position& position, Move cutoff_move, std::span<const Move> failed,
                     int depth) {
  const int change = std::min(120 * depth, 1200);
  adjust(position, cutoff_move, change);
  for (const Move move : failed) adjust(position, move, -change);
}

void History::adjust(const Position& position, Move move, int change) {
  // The old score decays in step with the change, which keeps it within bounds.
  const auto apply = [change](std::int16_t& score) {
    score = static_cast<std::int16_t>(score + change - (score * std::abs(change) / kMaxScore));
  };
  const int colour = index_of(position.to_move());
  apply(by_mover_[colour][mover_index(position, move)][move.to.index()]);
  apply(by_cells_[colour][move.from.cell()][move.to.cell()]);
}

MovePicker::MovePicker(const Position& position, Scope scope, const OrderingHints& hints,
                       const History& history)
    : moves_(scope == Scope::kAll ? legal_moves(position) : tactical_moves(position)) {
  const auto score_of = [&](Move move) {
    if (move == hints.tt_move) return 3 * kTier;
    if (is_tactical(position, move)) {
      const bool wasteful =
          (move.promotes() && move.promotion != Kind::kQueen) || loses_exchange(position, move);
      return (wasteful ? -kTier : 2 * kTier) + (8 * material_gain(position, move)) -
             mover_index(position, move);
    }
    if (move == hints.killers[0]) return kTier + 1;
    if (move == hints.killers[1]) return kTier;
    return history.score(position, move);
  };
  std::ranges::transform(moves_, scores_.begin(), score_of);
}

std::optional<Move> MovePicker::next() {
  if (next_ == moves_.size()) return std::nullopt;
  // Most nodes need only their first few moves, so nothing is sorted ahead.
  std::size_t best = next_;
  int best_score = scores_[next_];
  for (std::size_t i = next_ + 1; i < moves_.size(); ++i) {
    best = scores_[i] > best_score ? i : best;
    best_score = std::max(best_score, scores_[i]);
  }
  std::swap(moves_[next_], moves_[best]);
  std::swap(scores_[next_], scores_[best]);
  return moves_[next_++];
}

void MovePicker::drop_quiet_moves() {
  std::size_t kept = next_;
  for (std::size_t i = next_; i < moves_.size(); ++i) {
    if (std::abs(scores_[i]) < kTier / 2) continue;
    moves_[kept] = moves_[i];
    scores_[kept++] = scores_[i];
  }
  moves_.resize(kept);
}

}  // namespace parlor::trid
