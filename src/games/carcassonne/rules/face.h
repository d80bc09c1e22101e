#pragma once

#include <array>
#include <cstdint>

#include "games/carcassonne/rules/tiles.h"

namespace parlor::carcassonne {

/// No tile has more segments.
inline constexpr int kMaxPositions = 8;

/// A tile in one rotation, in the form that laying it needs. Segments count from 0 here.
struct Face {
  /// The segments that reach a side. A side that is all field or all city has only a `middle`, and
  /// a river has only its banks.
  struct Edge {
    std::uint8_t left = 0;
    std::uint8_t middle = 0;
    std::uint8_t right = 0;
  };

  /// Two bits for each side's terrain.
  std::uint8_t sides = 0;
  /// Without the garden, which comes after them.
  std::uint8_t segments = 0;
  bool garden = false;
  bool river = false;
  /// The segment that is a cloister or a garden, or `kMaxPositions`.
  std::uint8_t cloister = kMaxPositions;
  /// After so many quarter turns the tile looks the same.
  std::uint8_t period = kSides;
  std::array<Edge, kSides> edges{};
  std::array<Terrain, kMaxPositions> terrains{};
  /// How many sides a road or a city reaches; 1 for the others.
  std::array<std::uint8_t, kMaxPositions> ends{};
  /// For a city, a bit for each field that touches it.
  std::array<std::uint8_t, kMaxPositions> fields{};

  [[nodiscard]] Terrain side(Side side) const {
    return static_cast<Terrain>(sides >> (2 * side) & 3);
  }
};

using Faces = std::array<std::array<Face, kSides>, Tile::kCount>;
Faces make_faces();

/// By rotation.
inline const std::array<Face, kSides>& faces_of(Tile tile) {
  static const Faces faces = make_faces();
  return faces[tile.id()];
}

/// A segment's half-edges, once its tile is turned.
constexpr unsigned turned(unsigned half_edges, Rotation rotation) {
  return (half_edges * 0x101U) >> (kHalfEdges - (2 * rotation)) & 0xFFU;
}

}  // namespace parlor::carcassonne
