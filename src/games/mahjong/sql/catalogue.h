#pragma once

#include "engine/rules.h"
#include "games/mahjong/rules/action.h"
#include "games/mahjong/rules/ruleset.h"

namespace parlor::mahjong {

// The catalogue's boards are the wall, the dead wall, and then each `Area` for each seat wind. The
// SQL view `locations` knows them by name. Its piece types are the faces, and its pieces are the
// tiles, by their numbers.
inline constexpr std::size_t kWallBoard = 0;
inline constexpr std::size_t kDeadWallBoard = 1;
enum class Area : std::uint8_t { kHand, kRiver, kMelds, kKita };
constexpr std::size_t board_of(Area area, Kind wind) {
  return 2 + (static_cast<std::size_t>(area) * kMaxPlayers) + (wind - kEast);
}

const std::vector<Catalogue::Board>& boards();

Catalogue make_catalogue();

/// `tile` is the one that the action is about, or none.
PlayedMove describe(const Action& action, Tile tile);

}  // namespace parlor::mahjong
