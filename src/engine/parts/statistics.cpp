#include "engine/parts/statistics.h"

#include <fmt/format.h>

#include <algorithm>

namespace parlor {

SeatTally tally_of(const SeatResult& result, Seat seat, std::size_t seats) {
  return {{"games", 1},
          {result.result, 1},
          {"points", result.points},
          {"score", result.score},
          {fmt::format("games in seat {}", seat), 1},
          {fmt::format("points in seat {}", seat), result.points},
          {fmt::format("games of {}", seats), 1},
          {fmt::format("places of {}", seats), result.place}};
}

double count_in(const SeatTally& totals, std::string_view name) {
  const auto found = std::ranges::find(totals, name, &SeatTally::value_type::first);
  return found == totals.end() ? 0 : found->second;
}

std::optional<double> statistic_value(const Statistic& statistic, const SeatTally& totals) {
  const double per = count_in(totals, statistic.per);
  if (per == 0) return std::nullopt;
  return count_in(totals, statistic.count) / per;
}

}  // namespace parlor
