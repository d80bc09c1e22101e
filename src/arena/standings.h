#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "engine/outcome.h"

namespace parlor::arena {

/// How one entrant has done. The sums are exact, so the order of the games changes nothing.
struct Tally {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t forfeits = 0;
  std::int64_t deals = 0;
  std::int64_t places = 0;
  /// Of the sum of its places on each deal.
  std::int64_t squares = 0;
  double scores = 0;

  /// Its games on one deal, one from each seat.
  void add_deal(std::span<const SeatResult> results);

  [[nodiscard]] double mean_score() const { return scores / static_cast<double>(games); }
  [[nodiscard]] double mean_place() const {
    return static_cast<double>(places) / static_cast<double>(games);
  }
  /// 95%, by Student's t over the deals, since the games on one deal are not independent.
  [[nodiscard]] std::pair<double, double> place_interval() const;
};

}  // namespace parlor::arena
