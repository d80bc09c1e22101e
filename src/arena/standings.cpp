#include "arena/standings.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace parlor::arena {
namespace {

double squared_deviations(std::int64_t sum, std::int64_t squares, std::int64_t count) {
  return std::max(0.0, static_cast<double>(squares) -
                           (std::pow(static_cast<double>(sum), 2) / static_cast<double>(count)));
}

/// `whole` is the range of the values.
std::pair<double, double> interval_of(double mean, double deviations, std::int64_t deals,
                                      std::pair<double, double> whole) {
  if (deals < 2) return whole;
  const auto count = static_cast<double>(deals);
  const double margin = std::sqrt(deviations / (count - 1) / count) *
                        quantile(boost::math::students_t(count - 1), 0.975);
  return {std::max(mean - margin, whole.first), std::min(mean + margin, whole.second)};
}

}  // namespace

void Tally::add_deal(std::span<const Game> played) {
  std::int64_t sum = 0;
  std::int64_t halves = 0;
  for (const auto& [outcome, seat] : played) {
    const SeatResult& result = outcome->results[seat];
    ++games;
    if (result.place == 1) ++(result.result == "win" ? wins : draws);
    sum += result.place;
    scores += result.score;
    for (const SeatResult& rival : outcome->results) {
      if (&rival == &result) continue;
      halves += (result.place < rival.place ? 1 : 0) + (result.place <= rival.place ? 1 : 0);
      possible_half_points += 2;
    }
  }
  ++deals;
  places += sum;
  squares += sum * sum;
  half_points += halves;
  half_point_squares += halves * halves;
}

std::pair<double, double> Tally::place_interval() const {
  const double seats = static_cast<double>(games) / static_cast<double>(deals);
  return interval_of(mean_place(), squared_deviations(places, squares, deals) / (seats * seats),
                     deals, {1, seats});
}

double Tally::share_deviations() const {
  const double most = static_cast<double>(possible_half_points) / static_cast<double>(deals);
  return squared_deviations(half_points, half_point_squares, deals) / (most * most);
}

std::pair<double, double> Tally::share_interval() const {
  return interval_of(share(), share_deviations(), deals, {0, 1});
}

}  // namespace parlor::arena
