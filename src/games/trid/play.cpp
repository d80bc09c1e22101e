#include "games/trid/play.h"

#include "core/crypto.h"
#include "games/trid/notation.h"
#include "games/trid/position_text.h"

namespace parlor::trid {

Play::Play(const Position& start) : course_(start), roster_(start) { judge(); }

void Play::make(Move move) {
  plies_.push_back(
      {move, position().to_move(), position().move_number(), short_form(position(), move)});
  roster_.follow(position(), move);
  course_.make(move);
  if (repeatable_plies(position(), 1) == 0) seen_.clear();
  judge();
}

void Play::judge() {
  occurrences_.clear();
  if (!position().uncovered_pawn()) {
    const auto key = sha256(repetition_key(position()));
    seen_.emplace(key, static_cast<int>(plies_.size()));
    for (auto [seen, end] = seen_.equal_range(key); seen != end; ++seen) {
      occurrences_.push_back(seen->second);
    }
  }
  status_ = status_of(position(), static_cast<int>(occurrences_.size()));
}

}  // namespace parlor::trid
