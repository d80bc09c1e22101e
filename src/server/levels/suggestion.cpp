#include "server/levels/suggestion.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace parlor {
namespace {

/// A few games say little about levels far from those that were played.
constexpr Level kFurthestStep = 2;

Level highest_level_in(const BotGameResult& game) { return std::ranges::max(game.levels); }

/// What a bot of this level is expected to score in the player's place, by Elo's formula.
double expected_score_of(const Ladder& ladder, Level level, const BotGameResult& game) {
  double sum = 0;
  for (const Level opponent : game.levels) {
    const int deficit = ladder.ratings[opponent - 1] - ladder.ratings[level - 1];
    sum += 1 / (1 + std::pow(10.0, deficit / 400.0));
  }
  return sum / static_cast<double>(game.levels.size());
}

/// The level whose expected score in these games is nearest to the player's.
Level performance_level(const Ladder& ladder, std::span<const BotGameResult> games) {
  const Level latest = highest_level_in(games.front());
  const auto misfit = [&](Level level) {
    // One imagined draw keeps a single game from pointing at an end of the ladder.
    double surplus = expected_score_of(ladder, level, games.front()) - 0.5;
    for (const BotGameResult& game : games)
      surplus += expected_score_of(ladder, level, game) - game.score;
    return std::pair(std::abs(surplus), std::abs(level - latest));
  };
  Level nearest = latest;
  for (Level level = 1; level <= ladder.master(); ++level) {
    const bool is_in_reach = std::ranges::any_of(games, [level](const BotGameResult& game) {
      return std::abs(level - highest_level_in(game)) <= kFurthestStep;
    });
    if (is_in_reach && misfit(level) < misfit(nearest)) nearest = level;
  }
  return nearest;
}

}  // namespace

Level suggest_level(const Ladder& ladder, std::span<const BotGameResult> games) {
  if (games.empty()) return ladder.normal;
  const Level latest = highest_level_in(games.front());
  const double last = games.front().score;
  const double before = games.size() > 1 ? games[1].score : 0.5;
  Level level = performance_level(ladder, games);
  if (last > 0.5) level = std::max(level, last == 1 && before == 1 ? latest + 1 : latest);
  if (last < 0.5) level = std::min(level, before < 0.5 ? latest - 1 : latest);
  return std::clamp(level, 1, ladder.master());
}

}  // namespace parlor
