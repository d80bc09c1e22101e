#pragma once

#include "games/carcassonne/edition.h"
#include "games/carcassonne/json_games.h"

namespace parlor::carcassonne {

/// A tile as JCloisterZone names and draws it.
struct SavedTile {
  /// The first copy of its design.
  Tile tile;
  bool garden = false;
  /// Our rotation, when theirs is 0.
  Rotation rotation = 0;
};

/// `item` fails if there is no such tile in our sets.
SavedTile saved_tile(const Item& item, std::string_view id);

/// A field that holds `R90`, or 90.
Rotation saved_rotation(const Item& item, std::string_view name);

/// What a save's game is played with.
struct SavedSetup {
  Edition edition;
  /// False if a set is of the first edition, which has none on its tiles.
  bool gardens_printed = true;
  /// Where the start tile lies on their map.
  Cell origin;
  /// How far their map is turned to bring the start tile to `R0`.
  Rotation turning = 0;

  /// A cell of their map on ours. `item` fails if it is out of reach.
  [[nodiscard]] Cell cell(const Item& item) const;
};

/// Fails with the name of whatever we do not play.
SavedSetup read_saved_setup(const Item& setup);

}  // namespace parlor::carcassonne
