#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/mahjong/rules/scoreboard.h"
#include "games/mahjong/rules/wall.h"

namespace parlor::mahjong {

/// Where a game starts, and the tiles that are known beforehand. docs/mahjong.md describes the
/// text.
struct Position {
  Scoreboard scoreboard;
  /// The walls of the first hands, in order. Their gaps, and all later walls, come from the
  /// shuffle.
  std::vector<Wall> walls;
};

Result<Position> read_position(std::string_view text, const Ruleset& rules);
/// Of each section of a wall, only the tiles before the first gap are written.
std::string write_position(const Position& position, const Ruleset& rules);

}  // namespace parlor::mahjong
