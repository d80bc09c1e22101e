#pragma once

#include "games/carcassonne/formats/json_fields.h"
#include "games/carcassonne/rules/tiles.h"

namespace parlor::carcassonne {

/// A tile as JCloisterZone names and draws it.
struct SavedTile {
  /// The first copy of its design.
  Tile tile;
  bool garden = false;
  /// Our rotation of the tile when JCloisterZone's is 0.
  Rotation rotation = 0;
};

/// Throws, at the place of `fields`, if our sets have no such tile.
SavedTile saved_tile(const JsonFields& fields, std::string_view id);

/// Reads a field that holds a rotation, such as `R90` or 90.
Rotation saved_rotation(const JsonFields& fields, std::string_view name);

}  // namespace parlor::carcassonne
