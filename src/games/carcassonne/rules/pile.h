#pragma once

#include <boost/container/static_vector.hpp>
#include <string>
#include <string_view>

#include "base/random.h"
#include "games/carcassonne/rules/edition.h"

namespace parlor::carcassonne {

/// In the order of drawing.
using Pile = boost::container::static_vector<Tile, Tile::kCount>;

/// Every tile of the edition but the start tile, shuffled. The river comes first and its lake
/// ends it, whatever else is asked; within that, the tiles that `deck` names come on top.
///
/// `deck` holds names, with spaces or commas between them or with nothing. A `g` after a name asks
/// for the copy with the garden.
Result<Pile> make_pile(const Edition& edition, Random random, std::string_view deck);

/// Moves the river to the front and its lake behind it, and otherwise keeps the order.
void put_river_first(std::span<Tile> tiles);

/// How many of the tiles might be the first, for all that a player knows. The river is first.
std::size_t count_drawable(std::span<const Tile> tiles);

}  // namespace parlor::carcassonne
