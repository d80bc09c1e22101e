#include "games/trid/rules/game_state.h"

namespace parlor::trid {

void GameState::play(Move move) {
  positions_.play(move);
  ++plies_;
  since_earliest_.push_back(move);
  if (repeatable_plies(position(), 1) == 0) {
    earliest_ = position();
    since_earliest_.clear();
  }
  update_status();
}

void GameState::update_status() {
  occurrences_.clear();
  if (positions_.occurrences() > 1) {
    Position earlier = earliest_;
    int ply = plies_ - static_cast<int>(since_earliest_.size());
    for (const Move move : since_earliest_) {
      if (earlier.same_as(position()) && en_passant_pawn(earlier) == en_passant_pawn(position()))
        occurrences_.push_back(ply);
      earlier.play(move);
      ++ply;
    }
  }
  occurrences_.push_back(plies_);
  status_ = status_of(position(), static_cast<int>(occurrences_.size()));
}

}  // namespace parlor::trid
