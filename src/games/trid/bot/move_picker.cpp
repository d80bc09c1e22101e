#include "games/trid/bot/move_picker.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "games/trid/bot/static_exchange.h"

namespace parlor::trid {

MovePicker::MovePicker(const Position& position, Scope scope, const OrderingHints& hints,
                       const History& history)
    : position_(position),
      history_(history),
      hints_(hints),
      moves_(scope == Scope::kAll ? legal_moves(position) : tactical_moves(position)) {}

void MovePicker::score_moves() {
  is_scored_ = true;
  for (std::size_t i = next_; i < moves_.size(); ++i) {
    const Move move = moves_[i];
    if (is_tactical(position_, move)) {
      const bool wasteful =
          (move.promotes() && move.promotion != Kind::kQueen) || loses_exchange(position_, move);
      scores_[i] = (wasteful ? -kTier : 2 * kTier) + (16 * material_gain(position_, move)) +
                   (history_.capture_score(position_, move) / 2) - mover_index(position_, move);
    } else if (move == hints_.killers[0] || move == hints_.killers[1]) {
      scores_[i] = kTier + (move == hints_.killers[0] ? 1 : 0);
    } else {
      scores_[i] = history_.quiet_score(position_, move, hints_.context);
    }
  }
}

std::optional<Move> MovePicker::next() {
  if (next_ == moves_.size()) return std::nullopt;
  // The table's move often causes a cutoff, and the others then need no scores.
  if (next_ == 0 && hints_.tt_move != Move()) {
    if (const auto found = std::ranges::find(moves_, hints_.tt_move); found != moves_.end()) {
      std::swap(moves_[0], *found);
      scores_[0] = 3 * kTier;
      return moves_[next_++];
    }
  }
  if (!is_scored_) score_moves();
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
  if (!std::exchange(has_quiet_moves_, false)) return;
  if (!is_scored_) score_moves();
  std::size_t kept = next_;
  for (std::size_t i = next_; i < moves_.size(); ++i) {
    if (std::abs(scores_[i]) < kTier / 2) continue;
    moves_[kept] = moves_[i];
    scores_[kept++] = scores_[i];
  }
  moves_.resize(kept);
}

}  // namespace parlor::trid
