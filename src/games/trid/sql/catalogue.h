#pragma once

#include "engine/parts/sql_projection.h"
#include "games/trid/rules/position.h"
#include "games/trid/view/piece_ids.h"

/// Maps pieces, boards and moves to the rows of the SQL tables.
namespace parlor::trid {

const Catalogue& catalogue();

Placement placement_of(const Position& position, const PieceIds& ids);

/// `position` and `ids` are those before the move.
PlayedMove describe(const Position& position, const PieceIds& ids, Move move);

}  // namespace parlor::trid
