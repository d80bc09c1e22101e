#pragma once

#include <array>
#include <cstdint>

#include "games/carcassonne/rules/state.h"

namespace parlor::carcassonne {

/// Unless the build assumes POPCNT, `std::popcount` is a call into a shared library on x86-64.
constexpr int count_bits(std::uint64_t bits) {
  bits -= bits >> 1U & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2U & 0x3333333333333333);
  return static_cast<int>(((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56U);
}

/// The cell once a free side needs `terrain`.
inline Map::OpenCell with_neighbour(Map::OpenCell open_cell, Side side, Terrain terrain) {
  open_cell.neighbour_mask |= static_cast<std::uint8_t>(3 << (2 * side));
  open_cell.terrains |= static_cast<std::uint8_t>(static_cast<int>(terrain) << (2 * side));
  return open_cell;
}

/// A set of tiles, as a bit mask.
struct TileSet {
  std::array<std::uint64_t, 2> words{};

  void add(Tile tile) { words[tile.id() / 64] |= std::uint64_t{1} << (tile.id() % 64); }
  void add(const TileSet& other) { words = {words[0] | other.words[0], words[1] | other.words[1]}; }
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
    /// By half-edge, the chance that the next tile fits and starts a city beside the field there.
    std::array<float, kHalfEdges> new_city{};
  };

  /// What the next tile could do to an open cell, from a cell beside it.
  struct Exposure {
    /// The chance that it could leave no tile that fits the cell, and the most chance of ever
    /// filling the cell that it is expected to take away.
    float block = 0;
    float hinder = 0;
    /// By edge, the chance that it could start a feature which its player later joins there.
    std::array<float, kEdgeIndexes> intrude{};
  };

  /// Counts the unseen tiles. It returns at once if they have not changed.
  void count(const State& state);

  [[nodiscard]] const FitChances& fit_chances(const Map::OpenCell& open_cell);
  /// The chance of a tile that fits and connects two edges.
  [[nodiscard]] Chance joining(const Map::OpenCell& open_cell, EdgeIndex a, EdgeIndex b) const;
  [[nodiscard]] const Exposure& exposure(const Map& map, const Map::OpenCell& open_cell);
  [[nodiscard]] Chance cloister() const { return cloister_; }

  /// Each side of an open cell is free or needs one of four terrains, which makes 5^4 patterns.
  static constexpr std::size_t kPatterns = 625;

 private:
  /// The patterns of a cell and of the open cells beside it are the key. It is 0 in a free entry.
  struct KnownExposure {
    std::uint64_t key = 0;
    Exposure exposure;
  };

  /// Adds what a tile could do from `neighbour`, the open cell on one side of `open_cell`.
  void add_exposure(const Map::OpenCell& open_cell, Side side, const Map::OpenCell& neighbour,
                    TileSet& blockers, Exposure& exposure);
  /// Adds the joins between two sides of a cell. `laid` is the chance of the tile beside the first.
  void add_intrusions(const Map::OpenCell& open_cell, Side from, Side to, float laid,
                      Exposure& exposure) const;

  TileSet unseen_;
  std::size_t tiles_left_ = 0;
  /// By the number of tiles that would do.
  std::array<Chance, Tile::kCount + 1> chances_{};
  Chance cloister_;
  std::array<bool, kPatterns> known_{};
  std::array<FitChances, kPatterns> fit_chances_{};
  std::array<KnownExposure, 256> exposures_{};
};

}  // namespace parlor::carcassonne
