#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/outcome.h"
#include "engine/seat.h"

namespace parlor {

/// Counts of what one seat did in one game, by name. A profile adds them up over all games.
using SeatTally = std::vector<std::pair<std::string, double>>;

/// A figure for a profile: one sum of tallies divided by another.
struct Statistic {
  std::string_view name;
  std::string_view title;
  std::string_view count;
  std::string_view per;
  /// Whether it lies between 0 and 1, and reads best as a percentage.
  bool is_share = false;
};

/// For a game whose statistics need more than its results.
class Tallies {
 public:
  virtual ~Tallies() = default;

  [[nodiscard]] virtual SeatTally tally(Seat seat) const = 0;
};

/// The counts that a result gives in any game, for `Rules::statistics` to use beside its own:
/// `games`, `win`, `draw`, `lose`, `points` and `score`; `games in seat 0` and `points in seat 0`
/// by the seat; and `games of 4` and `places of 4` by the number of seats.
SeatTally tally_of(const SeatResult& result, Seat seat, std::size_t seats);

/// 0 for a name that is not there.
double count_in(const SeatTally& totals, std::string_view name);

/// Nothing while there is nothing to divide by.
std::optional<double> statistic_value(const Statistic& statistic, const SeatTally& totals);

}  // namespace parlor
