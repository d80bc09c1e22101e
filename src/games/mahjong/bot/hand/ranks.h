#pragma once

#include <algorithm>

#include "games/mahjong/rules/tile.h"

/// Helpers for the distances between kinds within a suit.
namespace parlor::mahjong::bot {

/// The kind so many ranks higher in the same suit, if there is one.
constexpr KindSet shifted(Kind kind, int ranks) {
  const int rank = rank_of(kind) + ranks;
  return is_honour(kind) || rank < 1 || rank > kRanks ? KindSet() : KindSet::of(kind + ranks);
}

/// The kinds one rank from any of these.
constexpr KindSet beside(KindSet kinds) {
  return (kinds & KindSet::in_each_suit(0b011111111)) << 1 |
         (kinds & KindSet::in_each_suit(0b111111110)) >> 1;
}

/// These kinds, and all within two ranks of them.
constexpr KindSet within_two(KindSet kinds) { return kinds | beside(kinds | beside(kinds)); }

/// The direction from a suited kind towards the five: 1 or -1. Features are laid out along it, so
/// that they serve both halves of a suit.
constexpr int inward(Kind kind) { return rank_of(kind) <= 5 ? 1 : -1; }
/// 0 for an honour, 1 for a terminal, and so on to 5 for a five.
constexpr int centrality_of(Kind kind) {
  return is_honour(kind) ? 0 : std::min(rank_of(kind), kRanks + 1 - rank_of(kind));
}

}  // namespace parlor::mahjong::bot
