#include "arena/standings.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace parlor::arena {

void Tally::add_deal(std::span<const SeatResult> results) {
  std::int64_t sum = 0;
  for (const SeatResult& result : results) {
    ++games;
    if (result.place == 1) ++(result.result == "win" ? wins : draws);
    sum += result.place;
    scores += result.score;
  }
  ++deals;
  places += sum;
  squares += sum * sum;
}

std::pair<double, double> Tally::place_interval() const {
  const auto count = static_cast<double>(deals);
  const double seats = static_cast<double>(games) / count;
  if (deals < 2) return {1, seats};
  const double spread =
      static_cast<double>(squares) - (std::pow(static_cast<double>(places), 2) / count);
  const double error = std::sqrt(std::max(spread, 0.0) / (count - 1) / count) / seats;
  const double margin = error * quantile(boost::math::students_t(count - 1), 0.975);
  return {std::max(mean_place() - margin, 1.0), std::min(mean_place() + margin, seats)};
}

}  // namespace parlor::arena
