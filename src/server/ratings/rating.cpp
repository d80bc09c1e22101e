#include "server/ratings/rating.h"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

/// How much one game's performance strays from the skill.
constexpr double kBeta = 25.0 / 6;
/// How much a skill may drift between two games.
constexpr double kTau = 25.0 / 300;
/// The least share of a variance that one game leaves.
constexpr double kKappa = 1e-4;

constexpr double kShownStart = 1500;
constexpr double kShownPerMu = 30;

long on_shown_scale(double mu) {
  return std::lround(kShownStart + ((mu - Rating().mu) * kShownPerMu));
}

}  // namespace

long Rating::shown() const { return on_shown_scale(mu); }
long Rating::uncertainty() const { return std::lround(sigma * kShownPerMu); }
long Rating::conservative() const { return on_shown_scale(mu - (3 * sigma)); }

std::vector<Rating> rate(std::span<const Rating> before, std::span<const int> places) {
  std::vector<Rating> after(before.begin(), before.end());
  double total_variance = 0;
  for (Rating& rating : after) {
    rating.sigma = std::hypot(rating.sigma, kTau);
    total_variance += (rating.sigma * rating.sigma) + (kBeta * kBeta);
  }
  const double c = std::sqrt(total_variance);
  const auto strength = [&](std::size_t i) { return std::exp(before[i].mu / c); };

  // Each place is a contest among those who did no better.
  std::vector<double> field(before.size());
  for (std::size_t q = 0; q < before.size(); ++q) {
    for (std::size_t i = 0; i < before.size(); ++i)
      field[q] += places[i] >= places[q] ? strength(i) : 0;
  }

  for (std::size_t i = 0; i < after.size(); ++i) {
    double surprise = 0;
    double information = 0;
    for (std::size_t q = 0; q < before.size(); ++q) {
      if (places[q] > places[i]) continue;
      const auto tied = static_cast<double>(std::ranges::count(places, places[q]));
      const double chance = strength(i) / field[q];
      surprise += ((q == i ? 1 : 0) - chance) / tied;
      information += chance * (1 - chance) / tied;
    }
    const double share = after[i].sigma / c;
    after[i].mu += after[i].sigma * share * surprise;
    after[i].sigma *= std::sqrt(std::max(1 - (share * share * share * information), kKappa));
  }
  return after;
}

}  // namespace parlor
