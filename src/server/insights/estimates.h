#pragma once

#include <optional>
#include <span>

namespace parlor {

/// What one game adds to the two sums of a ratio.
struct RatioPart {
  double count;
  double per;
};

struct RatioEstimate {
  double value;
  /// The 95% confidence interval. A mean has none until two games have added to it.
  std::optional<double> low, high;
};

/// The hands of one game are alike, so it is the games that count as independent. A share, which
/// lies between 0 and 1, gets Wilson's interval for the number of trials that its spread
/// corresponds to. Returns nothing while the divisor is 0.
std::optional<RatioEstimate> estimate_ratio(std::span<const RatioPart> games, bool is_share);

}  // namespace parlor
