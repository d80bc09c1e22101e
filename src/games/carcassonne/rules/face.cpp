#include "games/carcassonne/rules/face.h"

#include <algorithm>
#include <bit>

namespace parlor::carcassonne {
namespace {

bool looks_the_same(const Design& design, Rotation rotation) {
  const auto has_match = [&](const Segment& part) {
    return std::ranges::any_of(design.segments, [&](const Segment& other) {
      return other.terrain == part.terrain &&
             other.half_edges == rotate_half_edges(part.half_edges, rotation) &&
             other.pennant == part.pennant && other.inn_or_cathedral == part.inn_or_cathedral &&
             other.goods == part.goods;
    });
  };
  for (Side side = 0; side < kSides; ++side) {
    if (design.side(side, rotation) != design.sides[side]) return false;
  }
  return std::ranges::all_of(design.segments, has_match);
}

void add_segment(Face& face, std::uint8_t index, Terrain terrain, unsigned half_edges) {
  const bool is_road_or_city = terrain == Terrain::kRoad || terrain == Terrain::kCity;
  face.terrains.at(index) = terrain;
  face.ends[index] = static_cast<std::uint8_t>(is_road_or_city ? std::popcount(half_edges) / 2 : 1);
  if (terrain == Terrain::kCloister || terrain == Terrain::kGarden) face.cloister = index;
  for (Side side = 0; side < kSides; ++side) {
    const unsigned halves = half_edges >> (2 * side) & 3U;
    Face::Edge& edge = face.edges[side];
    if (halves != 0 && terrain == face.side(side)) edge.middle = index;
    if (!is_road_or_city && (halves & 1U) != 0) edge.left = index;
    if (!is_road_or_city && (halves & 2U) != 0) edge.right = index;
  }
}

Face make_face(Tile tile, Rotation rotation) {
  const Design& design = tile.design();
  Face face{.segments = static_cast<std::uint8_t>(tile.segments(false).size()),
            .garden = tile.has_garden(),
            .river = design.set == Set::kRiver};
  for (const std::uint8_t distinct_rotations : {std::uint8_t{2}, std::uint8_t{1}}) {
    if (looks_the_same(design, distinct_rotations)) face.distinct_rotations = distinct_rotations;
  }
  for (Side side = 0; side < kSides; ++side) {
    face.sides |=
        static_cast<std::uint8_t>(static_cast<int>(design.side(side, rotation)) << (2 * side));
  }
  std::uint8_t index = 0;
  for (const Segment& part : tile.segments(true)) {
    for (unsigned cities = part.cities; cities != 0; cities &= cities - 1)
      face.fields[std::countr_zero(cities) - 1] |= static_cast<std::uint8_t>(1U << index);
    add_segment(face, index++, part.terrain, rotate_half_edges(part.half_edges, rotation));
  }
  return face;
}

}  // namespace

Faces make_faces() {
  Faces faces;
  for (int id = 0; id < Tile::kCount; ++id) {
    for (Rotation rotation = 0; rotation < kSides; ++rotation)
      faces[id][rotation] = make_face(Tile(id), rotation);
  }
  return faces;
}

}  // namespace parlor::carcassonne
