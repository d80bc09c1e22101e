#pragma once

#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/message.h"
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
  /// No confidence interval reaches beyond these.
  double least = 0;
  double most = HUGE_VAL;
};

struct ReferencePlayers {
  Message title;
  /// By the number of seats, the sums of their tallies, with `games` among them.
  std::map<std::size_t, SeatTally> totals;
};

/// For a game whose statistics need more than its results.
class Tallies {
 public:
  virtual ~Tallies() = default;

  [[nodiscard]] virtual SeatTally tally(Seat seat) const = 0;
};

/// Returns the counts that every game has, which `Rules::statistics` may use beside the game's own:
/// `games`, `win`, `draw`, `lose`, `points` and `score`; `games in seat 0` and `points in seat 0`
/// for each seat; and `games of 4` and `places of 4` for each number of seats.
SeatTally tally_of(const SeatResult& result, Seat seat, std::size_t seats);

/// Returns 0 for a name that is absent.
double count_in(const SeatTally& totals, std::string_view name);

/// Returns nothing while the divisor is 0.
std::optional<double> statistic_value(const Statistic& statistic, const SeatTally& totals);

}  // namespace parlor
