#pragma once

#include "games/mahjong/tile.h"

/// How many tiles a hand must exchange to be tenpai; -1 for a complete one. The hand is the
/// concealed tiles, 3n+1 or 3n+2 and at most 14. No way there may need a fifth copy.
namespace parlor::mahjong {

/// Towards sets and a pair. The first call builds its tables.
int regular_shanten(const Counts& tiles);
/// These two are for 13 or 14 tiles.
int seven_pairs_shanten(const Counts& tiles);
int thirteen_orphans_shanten(const Counts& tiles);

/// The least of the three.
int shanten(const Counts& tiles);

}  // namespace parlor::mahjong
