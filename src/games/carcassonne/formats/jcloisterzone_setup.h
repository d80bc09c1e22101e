#pragma once

#include "games/carcassonne/formats/json_fields.h"
#include "games/carcassonne/rules/edition.h"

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

/// What a save's game is played with.
struct SavedSetup {
  Edition edition;
  /// It is false if a set is of the first edition, whose tiles have no gardens.
  bool gardens_printed = true;
  /// Where the start tile lies on the save's map.
  Cell origin;
  /// The rotation of the save's map that brings the start tile to `R0`.
  Rotation rotation = 0;

  /// Reads the field `position`, and converts it from the save's map to ours.
  [[nodiscard]] Cell cell(const JsonFields& fields) const;
};

/// Throws `UnreadableGame` with the name of anything that is not supported.
SavedSetup read_saved_setup(const JsonFields& setup);

}  // namespace parlor::carcassonne
