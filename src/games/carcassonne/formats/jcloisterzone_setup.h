#pragma once

#include "games/carcassonne/rules/edition.h"
#include "games/carcassonne/formats/json_fields.h"

namespace parlor::carcassonne {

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
