#pragma once

#include "games/mahjong/rules/tile.h"

/// The shanten is the number of tiles that a hand must exchange to be tenpai, and -1 for a complete
/// hand. These functions take the concealed tiles: 3n+1 or 3n+2, and at most 14. They never count
/// on a fifth copy of a tile.
namespace parlor::mahjong {

/// The shanten towards sets and a pair. The first call builds the lookup tables.
int regular_shanten(const TileCounts& tiles);
/// These two need 13 or 14 tiles.
int seven_pairs_shanten(const TileCounts& tiles);
int thirteen_orphans_shanten(const TileCounts& tiles);

/// The least of the three forms.
int shanten(const TileCounts& tiles);

/// How many tiles are missing for `sets` sets and a pair, if only the `usable` kinds count. There
/// may be any number of `tiles` up to 14.
int missing_tiles(const TileCounts& tiles, int sets, KindSet usable);

/// For 3n+1 tiles: the kinds whose draw lowers the shanten.
KindSet useful_kinds(const TileCounts& tiles);
/// Like `useful_kinds`, but only towards sets and a pair.
KindSet regular_useful_kinds(const TileCounts& tiles);
/// For 3n+2 tiles that are not complete: the kinds whose discard keeps the shanten.
KindSet shanten_keeping_discards(const TileCounts& tiles);

}  // namespace parlor::mahjong
