#pragma once

#include <cstdint>
#include <vector>

#include "games/carcassonne/bot/moves.h"

namespace parlor::carcassonne {

/// Estimates the final scores without looking ahead. The networks must not change while it lives.
class Appraiser {
 public:
  explicit Appraiser(const Networks& networks = fitted_networks()) : networks_(networks) {}

  /// Between two turns, or at the end.
  Outlook appraise(const State& state);

  /// Every distinct way to play the rest of the turn, the best first. A tile has been drawn.
  std::vector<Move> ranked_moves(const State& state);
  Move best_move(const State& state);

  /// How many positions it has appraised.
  [[nodiscard]] std::int64_t nodes() const { return nodes_; }

 private:
  struct Memo {
    Asset asset{};
    Traits traits{};
    Yield yield;
  };

  template <class Visit>
  void for_each_move(const State& state, Visit visit);
  Outlook appraise_surveyed(const State& state);

  const Networks& networks_;
  Survey survey_;
  Ledger ledger_;
  /// Most assets are the same after one move as after the next. By whether a figure was placed, by
  /// seat and by slot.
  std::array<std::array<std::array<Memo, kSlots + 1>, kMaxSeats>, 2> memos_{};
  bool figure_placed_ = false;
  std::int64_t nodes_ = 0;
};

}  // namespace parlor::carcassonne
