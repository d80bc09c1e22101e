#pragma once

#include "games/trid/rules/game_state.h"

namespace parlor::trid {

/// Whether a move forces mate within so many moves, itself included. It tries every defence, and
/// prunes nothing.
bool forces_mate(const Position& position, Move move, int moves);

}  // namespace parlor::trid
