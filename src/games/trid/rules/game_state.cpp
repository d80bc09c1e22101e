#include "games/trid/rules/game_state.h"

#include "games/trid/formats/notation.h"
#include "games/trid/formats/position_string.h"

namespace parlor::trid {

Play::Play(const Position& start) : course_(start), roster_(start), earliest_(start) { judge(); }

void Play::make(Move move) {
  plies_.push_back(
      {move, position().to_move(), position().move_number(), short_form(position(), move)});
  roster_.follow(position(), move);
  course_.make(move);
  if (repeatable_plies(position(), 1) == 0) {
    earliest_ = position();
    earliest_at_ = plies_.size();
  }
  judge();
}

void Play::judge() {
  occurrences_.clear();
  if (!position().uncovered_pawn()) {
    // Equal keys only suggest a repetition. The positions themselves decide.
    if (course_.occurrences() > 1) {
      const std::string present = repetition_key(position());
      Position then = earliest_;
      for (std::size_t ply = earliest_at_; ply < plies_.size(); then.play(plies_[ply++].move)) {
        if (key_of(then) == course_.keys().back() && !then.uncovered_pawn() &&
            repetition_key(then) == present)
          occurrences_.push_back(static_cast<int>(ply));
      }
    }
    occurrences_.push_back(static_cast<int>(plies_.size()));
  }
  status_ = status_of(position(), static_cast<int>(occurrences_.size()));
}

}  // namespace parlor::trid
