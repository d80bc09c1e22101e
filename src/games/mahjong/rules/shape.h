#pragma once

#include <boost/container/static_vector.hpp>

#include "games/mahjong/rules/tile.h"

/// Finds the sets in concealed tiles, and whether they are complete or tenpai. Scoring is in
/// value.h.
namespace parlor::mahjong {

template <class Item, std::size_t kCapacity>
using StaticVector = boost::container::static_vector<Item, kCapacity>;

/// A run, a triplet or a kan.
struct Set {
  enum class Shape : std::uint8_t { kRun, kTriplet, kKan };
  Shape shape;
  /// For a run, this is its lowest kind.
  Kind kind;
  bool open = false;

  [[nodiscard]] bool is_run() const { return shape == Shape::kRun; }
  [[nodiscard]] KindSet kinds() const { return KindSet(is_run() ? 0b111 : 1) << kind; }
  /// How many tiles it has of each of its kinds.
  [[nodiscard]] int copies() const { return is_run() ? 1 : 3 + (shape == Shape::kKan ? 1 : 0); }
};

/// One way to split tiles into sets and a pair.
struct Decomposition {
  Kind pair;
  StaticVector<Set, 4> sets;
};

/// These take 3n+2 tiles.
bool is_seven_pairs(const TileCounts& tiles);
bool is_thirteen_orphans(const TileCounts& tiles);
bool is_complete(const TileCounts& tiles);
StaticVector<Decomposition, 8> decompositions_of(const TileCounts& tiles);
/// The kinds whose discard leaves the hand tenpai.
KindSet tenpai_discards(const TileCounts& tiles);

/// The kinds that complete 3n+1 tiles. A kind of which they hold all four is not a wait.
KindSet waits_of(const TileCounts& tiles);

}  // namespace parlor::mahjong
