#pragma once

#include "engine/parts/sql_projection.h"
#include "games/goofspiel/game.h"

namespace parlor::goofspiel {

Catalogue make_catalogue();

// Indexes into it.
inline constexpr std::size_t kBidMove = 0;
/// A suit is a seat's cards or, after those, the prizes.
constexpr std::size_t piece_of(std::size_t suit, int card) { return (suit * kCards) + card - 1; }

}  // namespace parlor::goofspiel
