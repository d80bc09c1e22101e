#include "games/trid/play.h"

#include "core/crypto.h"
#include "games/trid/notation.h"
#include "games/trid/position_text.h"

namespace parlor::trid {

Play::Play(const Position& start) : position_(start), roster_(start) { judge(); }

void Play::make(Move move) {
  plies_.push_back(
      {move, position_.to_move(), position_.move_number(), short_form(position_, move)});
  roster_.follow(position_, move);
  position_.play(move);
  // What resets the clock cannot be undone, except under the options: both take pawns backwards.
  if (position_.halfmove_clock() == 0 && position_.variant() == Variant()) seen_.clear();
  judge();
}

void Play::judge() {
  occurrences_.clear();
  if (!position_.uncovered_pawn()) {
    const auto key = sha256(repetition_key(position_));
    seen_.emplace(key, static_cast<int>(plies_.size()));
    for (auto [seen, end] = seen_.equal_range(key); seen != end; ++seen) {
      occurrences_.push_back(seen->second);
    }
  }
  status_ = status_of(position_, static_cast<int>(occurrences_.size()));
}

}  // namespace parlor::trid
