#pragma once

#include <array>
#include <cstdint>

#include "games/carcassonne/rules/state.h"

namespace parlor::carcassonne {

/// A bit for each tile.
struct TileSet {
  std::array<std::uint64_t, 2> words{};

  void add(Tile tile) { words[tile.id() / 64] |= std::uint64_t{1} << (tile.id() % 64); }
  [[nodiscard]] int count_among(const TileSet& other) const;
  bool operator==(const TileSet&) const = default;
};

/// Where a feature meets an opening: a side for a road or a city, and for a field `kSides` plus a
/// half-edge.
using Port = int;
inline constexpr int kPorts = kSides + kHalfEdges;

/// How likely some of the unseen tiles are to come.
struct Chance {
  /// As the next tile.
  float next = 0;
  /// Into one player's hand, before the game ends.
  float ever = 0;
};

/// What the unseen tiles can do for an opening. Their order plays no part.
class Odds {
 public:
  struct Filling {
    Chance fit;
    /// By side: that a tile fits, and takes the road or city there to no other empty cell.
    std::array<Chance, kSides> close;
  };

  /// Cheap while the unseen tiles stay the same.
  void count(const State& state);

  [[nodiscard]] const Filling& filling(const Map::Opening& opening);
  /// That a tile fits and connects two ports.
  [[nodiscard]] Chance joining(const Map::Opening& opening, Port a, Port b) const;
  [[nodiscard]] Chance cloister() const { return cloister_; }

  /// Each side of an opening is free, or needs one of four terrains.
  static constexpr std::size_t kPatterns = 625;

 private:
  TileSet unseen_;
  std::size_t tiles_left_ = 0;
  /// By the number of tiles that would do.
  std::array<Chance, Tile::kCount + 1> chances_{};
  Chance cloister_;
  std::array<bool, kPatterns> known_{};
  std::array<Filling, kPatterns> fillings_{};
};

}  // namespace parlor::carcassonne
