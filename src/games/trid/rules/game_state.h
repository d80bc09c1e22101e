#pragma once

#include <vector>

#include "games/trid/rules/position_history.h"

namespace parlor::trid {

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
