#pragma once

#include "games/trid/bot/score.h"
#include "games/trid/bot/weights.h"
#include "games/trid/rules/position.h"

namespace parlor::trid {

inline constexpr int kFullPhase = 24;

/// The game phase, from `kFullPhase` at the start to 0 with only kings and pawns.
int phase_of(const Position& position);

/// Whether a colour has more than its king and pawns.
inline bool has_pieces(const Position& position, Colour colour) {
  return (position.cells_with(colour, Kind::kKnight) | position.cells_with(colour, Kind::kBishop) |
          position.cells_with(colour, Kind::kRook) | position.cells_with(colour, Kind::kQueen)) !=
         0;
}

/// The static evaluation, for the player to move.
Score evaluate(const Position& position, const Weights& weights = kWeights);

}  // namespace parlor::trid
