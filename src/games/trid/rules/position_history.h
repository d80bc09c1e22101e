#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "games/trid/rules/legal_moves.h"

namespace parlor::trid {

/// How many plies back the same position may have stood. Both options take pawns backwards, so
/// under them a reset of the clock rules nothing out.
inline int repeatable_plies(const Position& position, int plies_played) {
  return position.variant() == Variant() ? std::min(position.halfmove_clock(), plies_played)
                                         : plies_played;
}

/// A position with the keys of those before it: all that a bot needs of a game.
class Course {
 public:
  explicit Course(const Position& start) : position_(start), keys_{key_of(start)} {}

  void make(Move move) {
    position_.play(move);
    if (repeatable_plies(position_, 1) == 0) keys_.clear();
    keys_.push_back(key_of(position_));
  }

  [[nodiscard]] const Position& position() const { return position_; }
  /// Those of the positions that may still recur, ending with the present one.
  [[nodiscard]] std::span<const Key> keys() const { return keys_; }
  /// How often the position has stood, this time included.
  [[nodiscard]] int occurrences() const {
    return static_cast<int>(std::ranges::count(keys_, keys_.back()));
  }
  [[nodiscard]] Status status() const { return status_of(position_, occurrences()); }

 private:
  Position position_;
  std::vector<Key> keys_;
};

}  // namespace parlor::trid
