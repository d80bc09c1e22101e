#pragma once

#include <array>
#include <cstdint>

#include "games/carcassonne/rules/tiles.h"

namespace parlor::carcassonne {

/// No tile has more segments.
inline constexpr int kMaxPositions = 8;

/// A tile in one rotation, with everything precomputed that laying it needs. Segments count from 0
/// here.
struct Face {
  /// The segments that reach a side. A side that is all field or all city has only a `middle`, and
  /// a river has only its banks.
  struct Edge {
    std::uint8_t left = 0;
    std::uint8_t middle = 0;
    std::uint8_t right = 0;
  };

  /// The terrain of each side, in two bits.
  std::uint8_t sides = 0;
  /// The number of segments, not counting the garden, which comes after them.
  std::uint8_t segments = 0;
  bool garden = false;
  bool river = false;
  /// The segment that is a cloister or a garden, or `kMaxPositions`.
  std::uint8_t cloister = kMaxPositions;
  /// It is 1, 2 or 4: after this many quarter turns the tile looks the same.
  std::uint8_t distinct_rotations = kSides;
  std::array<Edge, kSides> edges{};
  std::array<Terrain, kMaxPositions> terrains{};
  /// By segment, how many sides a road or a city reaches. It is 1 for other terrains.
  std::array<std::uint8_t, kMaxPositions> ends{};
  /// By segment, for a city, a bit mask of the field segments that touch it.
  std::array<std::uint8_t, kMaxPositions> fields{};

  [[nodiscard]] Terrain side(Side side) const {
    return static_cast<Terrain>(sides >> (2 * side) & 3);
  }
};

using Faces = std::array<std::array<Face, kSides>, Tile::kCount>;
Faces make_faces();

/// Gives the tile in each rotation.
inline const std::array<Face, kSides>& faces_of(Tile tile) {
  static const Faces faces = make_faces();
  return faces[tile.id()];
}

/// Rotates a bit mask of half-edges clockwise.
constexpr unsigned rotate_half_edges(unsigned half_edges, Rotation rotation) {
  return (half_edges * 0x101U) >> (kHalfEdges - (2 * rotation)) & 0xFFU;
}

}  // namespace parlor::carcassonne
