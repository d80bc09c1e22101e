#pragma once

#include "games/mahjong/rules/tile.h"

/// How many tiles a hand must exchange to be tenpai; -1 for a complete one. The hand is the
/// concealed tiles, 3n+1 or 3n+2 and at most 14. No way there may need a fifth copy.
namespace parlor::mahjong {

/// Towards sets and a pair. The first call builds its tables.
int regular_shanten(const TileCounts& tiles);
/// These two are for 13 or 14 tiles.
int seven_pairs_shanten(const TileCounts& tiles);
int thirteen_orphans_shanten(const TileCounts& tiles);

/// The least of the three.
int shanten(const TileCounts& tiles);

/// How many tiles are lacking for so many sets and a pair, where only those of `usable` kinds
/// count. `tiles` may be any number up to 14.
int missing_tiles(const TileCounts& tiles, int sets, KindSet usable);

/// For 3n+1 tiles: the kinds whose draw lowers the shanten.
KindSet useful_kinds(const TileCounts& tiles);
/// The same towards sets and a pair alone.
KindSet regular_useful_kinds(const TileCounts& tiles);
/// For 3n+2 tiles that are not complete: the kinds whose discard keeps the shanten.
KindSet shanten_keeping_discards(const TileCounts& tiles);

}  // namespace parlor::mahjong
