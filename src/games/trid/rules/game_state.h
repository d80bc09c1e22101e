#pragma once

#include <string>
#include <vector>

#include "games/trid/rules/position_history.h"
#include "games/trid/rules/legal_moves.h"
#include "games/trid/rules/position.h"
#include "games/trid/view/piece_ids.h"

namespace parlor::trid {

/// A position with its past: the moves made, which man is which, and what has stood before.
class Play {
 public:
  struct Ply {
    Move move;
    Colour colour;
    int move_number;
    std::string short_form;
  };

  explicit Play(const Position& start);

  /// `move` is legal, and the game is not over.
  void make(Move move);

  [[nodiscard]] const Position& position() const { return course_.position(); }
  [[nodiscard]] const Course& course() const { return course_; }
  [[nodiscard]] const Roster& roster() const { return roster_; }
  [[nodiscard]] const std::vector<Ply>& plies() const { return plies_; }
  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] bool over() const { return is_over(status_); }
  /// After how many plies the present position has stood, each time that it has.
  [[nodiscard]] const std::vector<int>& occurrences() const { return occurrences_; }

 private:
  void judge();

  Course course_;
  Roster roster_;
  std::vector<Ply> plies_;
  /// The earliest position that may recur, and the plies played when it stood.
  Position earliest_;
  std::size_t earliest_at_ = 0;
  std::vector<int> occurrences_;
  Status status_ = Status::kOngoing;
};

}  // namespace parlor::trid
