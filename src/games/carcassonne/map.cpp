#include "games/carcassonne/map.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace parlor::carcassonne {

std::optional<Terrain> Map::Opening::needs(Side side) const {
  if ((bound >> (2 * side) & 3) == 0) return std::nullopt;
  return static_cast<Terrain>(terrains >> (2 * side) & 3);
}

bool Map::Opening::fits(const Design& design, Rotation rotation) const {
  int offered = 0;
  for (Side side = 0; side < kSides; ++side)
    offered |= static_cast<int>(design.side(side, rotation)) << (2 * side);
  return (offered & bound) == terrains;
}

std::size_t Map::slot_of(Cell cell) const {
  std::size_t slot =
      ((static_cast<std::size_t>(cell.x) * 23) + static_cast<std::size_t>(cell.y)) % slots_.size();
  while (slots_[slot] != 0 && tiles_[slots_[slot] - 1].cell != cell)
    slot = (slot + 1) % slots_.size();
  return slot;
}

std::optional<int> Map::tile_at(Cell cell) const {
  const int entry = slots_[slot_of(cell)];
  return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

const Map::Opening* Map::opening_at(Cell cell) const {
  const auto found = std::ranges::find(openings(), cell, &Opening::cell);
  return found == openings().end() ? nullptr : &*found;
}

int Map::surroundings(Cell cell) const {
  int count = 0;
  for (Side side = 0; side < kSides; ++side) {
    if (tile_at(cell.towards(side))) ++count;
    if (tile_at(cell.towards(side).towards((side + 1) % kSides))) ++count;
  }
  return count;
}

const Segment& Map::segment(SegmentId id) const {
  return tiles_[tile_of(id)].tile.design().segments[position_of(id) - 1];
}

bool Map::is_complete(SegmentId id) const {
  const Terrain terrain = segment(id).terrain;
  if (terrain == Terrain::kRoad || terrain == Terrain::kCity)
    return nodes_[feature_of(id)].open_half_edges == 0;
  return terrain != Terrain::kField && surroundings(tiles_[tile_of(id)].cell) == 8;
}

void Map::lay(Tile tile, bool with_garden, Cell cell, Rotation rotation) {
  const auto index = static_cast<std::uint8_t>(tiles_.size());
  const auto first = static_cast<SegmentId>(nodes_.size());
  for (const Segment& part : tile.segments(with_garden)) {
    const auto id = static_cast<std::int16_t>(nodes_.size());
    nodes_.push_back({id, id, 1, static_cast<std::int16_t>(std::popcount(part.half_edges)), index});
  }
  const Laid laid{tile, cell, rotation, first, static_cast<SegmentId>(nodes_.size())};
  slots_[slot_of(cell)] = static_cast<std::uint8_t>(index + 1);
  tiles_.push_back(laid);
  if (const Opening* filled = opening_at(cell)) {
    openings_[filled - openings_.data()] = openings_.back();
    openings_.pop_back();
  }

  for (Side side = 0; side < kSides; ++side) {
    const auto neighbour = tile_at(cell.towards(side));
    if (!neighbour) {
      open_beside(laid, side);
      continue;
    }
    join_along(laid, tiles_[*neighbour], side);
  }
}

void Map::join_along(const Laid& laid, const Laid& neighbour, Side side) {
  // A road shares its side with a field on either hand.
  for (const Terrain terrain : {Terrain::kField, Terrain::kRoad, Terrain::kCity}) {
    for (const int half_edge : {2 * side, (2 * side) + 1}) {
      const auto ours = segment_along(laid, half_edge, terrain);
      if (ours) join(*ours, segment_along(neighbour, across(half_edge), terrain).value());
    }
  }
}

std::optional<SegmentId> Map::segment_along(const Laid& laid, int half_edge,
                                            Terrain terrain) const {
  const unsigned unturned = 1U << ((half_edge + kHalfEdges - (2 * laid.rotation)) % kHalfEdges);
  for (SegmentId id = laid.first; id < laid.end; ++id) {
    if (segment(id).terrain == terrain && (segment(id).half_edges & unturned) != 0) return id;
  }
  return std::nullopt;
}

void Map::join(SegmentId a, SegmentId b) {
  SegmentId kept = feature_of(a);
  SegmentId merged = feature_of(b);
  if (nodes_[kept].size < nodes_[merged].size) std::swap(kept, merged);
  Node& feature = nodes_[kept];
  int open = feature.open_half_edges - 2;
  if (kept != merged) {
    open += nodes_[merged].open_half_edges;
    feature.size = static_cast<std::int16_t>(feature.size + nodes_[merged].size);
    for_each_in_feature(merged, [&](SegmentId id) { nodes_[id].feature = feature.feature; });
    std::swap(feature.next, nodes_[merged].next);
  }
  feature.open_half_edges = static_cast<std::int16_t>(open);
}

void Map::open_beside(const Laid& laid, Side side) {
  const Cell cell = laid.cell.towards(side);
  const Opening* known = opening_at(cell);
  Opening& opening = known != nullptr ? openings_[known - openings_.data()]
                                      : openings_.emplace_back(Opening{cell});
  const int shift = 2 * opposite(side);
  const auto terrain = static_cast<int>(laid.tile.design().side(side, laid.rotation));
  opening.bound = static_cast<std::uint8_t>(opening.bound | 3 << shift);
  opening.terrains = static_cast<std::uint8_t>(opening.terrains | terrain << shift);
}

}  // namespace parlor::carcassonne
