#pragma once

#include "games/carcassonne/formats/json_fields.h"
#include "games/carcassonne/rules/tiles.h"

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

}  // namespace parlor::carcassonne
