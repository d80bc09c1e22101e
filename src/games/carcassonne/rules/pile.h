#pragma once

#include <boost/container/static_vector.hpp>
#include <string_view>

#include "base/random.h"
#include "base/refusal.h"
#include "games/carcassonne/rules/edition.h"

namespace parlor::carcassonne {

/// The tiles in the order in which they are drawn.
using Pile = boost::container::static_vector<Tile, Tile::kCount>;

/// Every tile of the edition but the start tile, shuffled. The river comes first and its lake
/// ends it, whatever else is asked; within that, the tiles that `deck` names come on top.
Result<Pile> make_pile(const Edition& edition, Random random, std::string_view deck);

/// `deck` holds names, with spaces or commas between them or with nothing. A `g` after a name asks
/// for the copy with the garden.
Result<> put_deck_on_top(Pile& pile, std::string_view deck);

/// Every tile of the edition but the start tile, for a caller to whom their order does not matter.
inline Pile whole_pile(const Edition& edition) {
  return make_pile(edition, Deal("").stream(Purpose::kShuffle, 0), "").value();
}

/// Moves the river tiles to the front, with the lake as their last, and otherwise keeps the order.
void put_river_first(std::span<Tile> tiles);

/// Counts the tiles that a player must expect as the next one. While river tiles remain, only they
/// can come.
std::size_t count_drawable(std::span<const Tile> tiles);

}  // namespace parlor::carcassonne
