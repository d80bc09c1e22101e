#pragma once

#include <array>
#include <cstdint>

#include "games/carcassonne/rules/state.h"

namespace parlor::carcassonne {

/// A set of tiles, as a bit mask.
struct TileSet {
  std::array<std::uint64_t, 2> words{};

  void add(Tile tile) { words[tile.id() / 64] |= std::uint64_t{1} << (tile.id() % 64); }
  [[nodiscard]] int count_among(const TileSet& other) const;
  bool operator==(const TileSet&) const = default;
};

/// Where a feature meets an open cell: a side for a road or a city, and for a field `kSides` plus a
/// half-edge.
using EdgeIndex = int;
inline constexpr int kEdgeIndexes = kSides + kHalfEdges;

/// The probability that one of a set of unseen tiles is drawn.
struct Chance {
  /// That it is the next tile.
  float next = 0;
  /// That one given player draws it before the game ends.
  float ever = 0;
};

/// The probabilities that the unseen tiles fit an open cell. Their order plays no part.
class DrawOdds {
 public:
  struct FitChances {
    Chance fit;
    /// By side, the chance of a tile that fits and leads the road or city there to no other empty
    /// cell.
    std::array<Chance, kSides> close;
  };

  /// Counts the unseen tiles. It returns at once if they have not changed.
  void count(const State& state);

  [[nodiscard]] const FitChances& fit_chances(const Map::OpenCell& open_cell);
  /// The chance of a tile that fits and connects two edges.
  [[nodiscard]] Chance joining(const Map::OpenCell& open_cell, EdgeIndex a, EdgeIndex b) const;
  [[nodiscard]] Chance cloister() const { return cloister_; }

  /// Each side of an open cell is free or needs one of four terrains, which makes 5^4 patterns.
  static constexpr std::size_t kPatterns = 625;

 private:
  TileSet unseen_;
  std::size_t tiles_left_ = 0;
  /// By the number of tiles that would do.
  std::array<Chance, Tile::kCount + 1> chances_{};
  Chance cloister_;
  std::array<bool, kPatterns> known_{};
  std::array<FitChances, kPatterns> fit_chances_{};
};

}  // namespace parlor::carcassonne
