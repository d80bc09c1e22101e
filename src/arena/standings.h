#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "engine/outcome.h"
#include "engine/seat.h"

namespace parlor::arena {

/// One entrant's totals. The sums are exact, so the order of the games changes nothing.
struct Tally {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t forfeits = 0;
  std::int64_t deals = 0;
  std::int64_t places = 0;
  /// The sum over the deals of the square of its summed places.
  std::int64_t squares = 0;
  double scores = 0;
  /// Two for each rival that it has finished ahead of, and one for each tie; the most that it could
  /// have had; and the sum over the deals of the square of the former.
  std::int64_t half_points = 0;
  std::int64_t possible_half_points = 0;
  std::int64_t half_point_squares = 0;

  struct Game {
    const Outcome* outcome;
    Seat seat;
  };
  /// Adds its games of one deal, one from each seat.
  void add_deal(std::span<const Game> played);

  [[nodiscard]] double mean_score() const { return scores / static_cast<double>(games); }
  [[nodiscard]] double mean_place() const {
    return static_cast<double>(places) / static_cast<double>(games);
  }
  /// The 95% confidence interval of the mean place. It uses Student's t over the deals, since the
  /// games of one deal are not independent.
  [[nodiscard]] std::pair<double, double> place_interval() const;

  /// The share of its rivals that it has finished ahead of, where a tie counts half.
  [[nodiscard]] double share() const {
    return static_cast<double>(half_points) / static_cast<double>(possible_half_points);
  }
  /// The sum over the deals of the squared difference between that deal's share and the mean.
  [[nodiscard]] double share_deviations() const;
  [[nodiscard]] std::pair<double, double> share_interval() const;
};

}  // namespace parlor::arena
