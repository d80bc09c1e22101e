#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "games/trid/rules/legal_moves.h"
#include "games/trid/rules/status.h"

namespace parlor::trid {

/// How many plies back the same position may have occurred. Both options let pawns go backwards, so
/// under them a reset of the halfmove clock does not rule out a repetition.
inline int repeatable_plies(const Position& position, int plies_played) {
  return position.variant() == Variant() ? std::min(position.halfmove_clock(), plies_played)
                                         : plies_played;
}

/// A position with the keys of the earlier ones, which is all that a bot needs of a game.
class PositionHistory {
 public:
  explicit PositionHistory(const Position& start) : position_(start), keys_{key_of(start)} {}

  void play(Move move) {
    position_.play(move);
    if (repeatable_plies(position_, 1) == 0) keys_.clear();
    keys_.push_back(key_of(position_));
  }

  [[nodiscard]] const Position& position() const { return position_; }
  /// The keys of the positions that may still recur. The last is the current position's.
  [[nodiscard]] std::span<const Key> keys() const { return keys_; }
  /// How often the current key has occurred, including now.
  [[nodiscard]] int occurrences() const {
    return static_cast<int>(std::ranges::count(keys_, keys_.back()));
  }
  [[nodiscard]] Status status() const { return status_of(position_, occurrences()); }

 private:
  Position position_;
  std::vector<Key> keys_;
};

}  // namespace parlor::trid
