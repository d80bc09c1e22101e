#include "server/insights/estimates.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace parlor {

std::optional<RatioEstimate> estimate_ratio(std::span<const RatioPart> games, bool is_share) {
  double count = 0;
  double per = 0;
  double samples = 0;
  for (const RatioPart& game : games) {
    count += game.count;
    per += game.per;
    samples += game.per > 0 ? 1 : 0;
  }
  if (per == 0) return std::nullopt;
  const double ratio = count / per;
  double squares = 0;
  for (const RatioPart& game : games) squares += std::pow(game.count - (ratio * game.per), 2);
  const double variance = samples < 2 ? 0 : squares * samples / (samples - 1) / (per * per);

  if (is_share) {
    constexpr double kZ = 1.959964;
    const double spread = ratio * (1 - ratio);
    const double trials = variance > 0 && spread > 0 ? std::min(per, spread / variance) : per;
    const double pull = kZ * kZ / trials;
    const double centre = (ratio + (pull / 2)) / (1 + pull);
    const double half = std::sqrt((pull * spread) + (pull * pull / 4)) / (1 + pull);
    return RatioEstimate{ratio, std::clamp(centre - half, 0.0, ratio),
                         std::clamp(centre + half, ratio, 1.0)};
  }
  if (samples < 2) return RatioEstimate{ratio};
  const double half = quantile(boost::math::students_t(samples - 1), 0.975) * std::sqrt(variance);
  return RatioEstimate{ratio, ratio - half, ratio + half};
}

}  // namespace parlor
