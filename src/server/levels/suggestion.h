#pragma once

#include <span>
#include <vector>

#include "engine/bot.h"

namespace parlor {

/// How a player has done in one game against built-in bots.
struct BotGameResult {
  /// The level of each bot at the table. There is at least one.
  std::vector<Level> levels;
  /// The share of them that the player finished ahead of, where a tie counts half.
  double score = 0;
};

/// Returns the level to play next, by the rule in docs/playing.md. `games` has the latest first.
Level suggest_level(const Ladder& ladder, std::span<const BotGameResult> games);

}  // namespace parlor
