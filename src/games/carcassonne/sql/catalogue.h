#pragma once

#include "engine/rules.h"
#include "games/carcassonne/rules/action.h"

/// Carcassonne in the terms of the SQL tables.
namespace parlor::carcassonne {

/// A seat's colour, which is also its role.
inline constexpr std::array<std::string_view, kMaxSeats> kSeatColours = {"Red",   "Blue",  "Yellow",
                                                                         "Green", "Black", "Pink"};

Catalogue make_catalogue();

/// `tile` is the turn's, and `slot` that of the figure that the action moves, if it moves one.
PlayedMove played_move(const Action& action, Tile tile, Seat seat, int slot);

}  // namespace parlor::carcassonne
