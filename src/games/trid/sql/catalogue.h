#pragma once

#include "engine/parts/sql_projection.h"
#include "engine/rules.h"
#include "games/trid/rules/position.h"
#include "games/trid/view/piece_ids.h"

/// Tri-D chess in the terms of the SQL tables.
namespace parlor::trid {

const Catalogue& catalogue();

Placement placement_of(const Position& position, const Roster& roster);

/// Call before `move` is played on `position`.
PlayedMove describe(const Position& position, const Roster& roster, Move move);

}  // namespace parlor::trid
