#include "arena/schedule.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace parlor::arena {
namespace {

/// How often each pair of entrants has met. The diagonal counts each entrant's own games.
using Meetings = std::vector<std::vector<int>>;

bool all_have_met(const Meetings& met) {
  return std::ranges::all_of(met,
                             [](const std::vector<int>& row) { return std::ranges::min(row) > 0; });
}

/// Prefers entrants who have not met yet, and once all have met, those who have played least.
Pairing next_table(const Meetings& met, std::size_t seats) {
  const bool balancing = all_have_met(met);
  Pairing table;
  Pairing others(met.size());
  std::iota(others.begin(), others.end(), 0);
  const auto cost = [&](std::size_t entrant) {
    int unmet = 0;
    int meetings = 0;
    for (const std::size_t seated : table) {
      unmet += met[entrant][seated] == 0 ? 1 : 0;
      meetings += met[entrant][seated];
    }
    if (table.empty() && !balancing) unmet = std::ranges::min(met[entrant]) == 0 ? 1 : 0;
    return std::tuple(-unmet, met[entrant][entrant], meetings);
  };
  while (table.size() < seats) {
    const auto chosen = std::ranges::min_element(others, {}, cost);
    table.push_back(*chosen);
    others.erase(chosen);
  }
  return table;
}

}  // namespace

std::vector<Pairing> round_robin(std::size_t entrants, std::size_t seats) {
  Meetings met(entrants, std::vector<int>(entrants));
  const auto is_balanced = [&met] {
    return std::ranges::all_of(
        met, [&met, entrant = 0](const auto& row) mutable { return row[entrant++] == met[0][0]; });
  };
  std::vector<Pairing> tables;
  while (!all_have_met(met) || !is_balanced()) {
    for (const std::size_t entrant : tables.emplace_back(next_table(met, seats))) {
      for (const std::size_t other : tables.back()) ++met[entrant][other];
    }
  }
  return tables;
}

}  // namespace parlor::arena
