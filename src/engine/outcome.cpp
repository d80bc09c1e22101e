#include "engine/outcome.h"

#include <algorithm>

namespace parlor {

Outcome rank_seats(std::string_view ending, std::span<const double> ranking,
                   std::span<const double> scores) {
  Outcome outcome{.ending = std::string(ending), .results = {}};
  for (std::size_t seat = 0; seat < ranking.size(); ++seat) {
    const auto ahead = std::ranges::count_if(ranking, [&](double m) { return m > ranking[seat]; });
    SeatResult result{.place = static_cast<int>(ahead) + 1, .result = "lose"};
    if (ahead == 0) {
      const bool alone = std::ranges::count(ranking, ranking[seat]) == 1;
      result.result = alone ? "win" : "draw";
      result.points = alone ? 1 : 0.5;
    }
    result.score = scores.empty() ? result.points : scores[seat];
    outcome.results.push_back(std::move(result));
  }
  return outcome;
}

}  // namespace parlor
