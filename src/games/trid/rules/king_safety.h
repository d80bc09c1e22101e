#pragma once

#include "games/trid/rules/position.h"

/// What the move generator asks only in check, of a piece that may be pinned, or of a rare move.
/// These are never inlined, which keeps the generator's usual path short.
namespace parlor::trid {

/// The squares that are empty or hold an enemy, and to which the piece on `from` could go without
/// leaving its king in check. The piece is not the king, and its player is to move.
[[gnu::noinline]] SquareSet safe_squares(const Position& position, Square from);

/// Plays a pseudo-legal move on a copy.
[[gnu::noinline]] bool keeps_king_safe(const Position& position, Move move);

}  // namespace parlor::trid
