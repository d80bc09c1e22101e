#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "games/trid/rules/legal_moves.h"

namespace parlor::trid {

/// The state of a game. The first one that applies holds.
enum class Status : std::uint8_t {
  kChoose,
  kCheckmate,
  kStalemate,
  kDead,
  kRepetition,
  kFifty,
  kOngoing,
};

constexpr bool is_over(Status status) {
  return status != Status::kOngoing && status != Status::kChoose;
}

/// `occurrences` is how often the position has occurred in the game, including now.
Status status_of(const Position& position, int occurrences = 1);
std::string_view name_of(Status status);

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

/// A game as the rules see it. Unlike `PositionHistory`, it finds repetitions by comparing whole
/// positions, so that a hash collision cannot end a game.
class GameState {
 public:
  explicit GameState(const Position& start) : positions_(start), earliest_(start) {
    update_status();
  }

  /// The move must be legal, and the game not over.
  void play(Move move);

  [[nodiscard]] const Position& position() const { return positions_.position(); }
  [[nodiscard]] const PositionHistory& positions() const { return positions_; }
  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] bool over() const { return is_over(status_); }
  /// How many moves had been made each time that the current position occurred, including now.
  [[nodiscard]] const std::vector<int>& occurrences() const { return occurrences_; }

 private:
  void update_status();

  PositionHistory positions_;
  int plies_ = 0;
  /// The earliest position that may still recur, and the moves that have been made since.
  Position earliest_;
  std::vector<Move> since_earliest_;
  std::vector<int> occurrences_;
  Status status_ = Status::kOngoing;
};

}  // namespace parlor::trid
