#include "games/carcassonne/rules/map.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace parlor::carcassonne {
namespace {

/// No open cell is further from the start tile.
constexpr int kMapRadius = Tile::kCount;
/// The hash function lays the map out in rows of this length, so that nearby cells get different
/// slots.
constexpr int kSlotsInRow = 23;

/// Packs each coordinate into one byte.
constexpr std::uint16_t key_of(Cell cell) {
  return static_cast<std::uint16_t>(((cell.y + kMapRadius + 1) << 8) + cell.x + kMapRadius + 1);
}

}  // namespace

inline std::size_t Map::slot_for(std::uint16_t key) const {
  std::size_t slot = ((key & 0xFFU) + ((key >> 8U) * kSlotsInRow)) % slots_.size();
  // The product is non-zero if the slot is neither free nor this cell's. One test is quicker than
  // two.
  while (static_cast<unsigned>(slots_[slot].key) * (slots_[slot].key ^ key) != 0)
    slot = (slot + 1) % slots_.size();
  return slot;
}

inline const Map::Slot* Map::find(Cell cell) const {
  if (std::abs(cell.x) > kMapRadius || std::abs(cell.y) > kMapRadius) return nullptr;
  const Slot& slot = slots_[slot_for(key_of(cell))];
  return slot.key == 0 ? nullptr : &slot;
}

std::optional<int> Map::tile_at(Cell cell) const {
  const Slot* slot = find(cell);
  return slot != nullptr && slot->index < 0 ? std::optional(~slot->index) : std::nullopt;
}

const Map::OpenCell* Map::open_cell_at(Cell cell) const {
  const Slot* slot = find(cell);
  return slot != nullptr && slot->index >= 0 ? &open_cells_[slot->index] : nullptr;
}

/// Marks the cell as holding the next tile, and returns what was known about it as an open cell.
inline Map::OpenCell Map::take_open_cell(Cell cell) {
  Slot& slot = slots_[slot_for(key_of(cell))];
  OpenCell taken{cell};
  if (slot.key != 0) {
    const OpenCell last = open_cells_[--open_count_];
    taken = std::exchange(open_cells_[slot.index], last);
    slots_[last.slot].index = slot.index;
  }
  slot = {key_of(cell), static_cast<std::int16_t>(~tiles_.size())};
  return taken;
}

inline void Map::open_beside(const LaidTile& laid, Side side) {
  const Cell cell = laid.cell.towards(side);
  const std::size_t place = slot_for(key_of(cell));
  const auto is_new = static_cast<std::size_t>(slots_[place].key == 0);
  const std::size_t index = slots_[place].index + (is_new * open_count_);
  OpenCell* const open_cells = open_cells_.data();
  open_cells[open_count_] = {.cell = cell, .slot = static_cast<std::uint16_t>(place)};
  open_count_ += is_new;
  slots_[place] = {key_of(cell), static_cast<std::int16_t>(index)};

  OpenCell& open_cell = open_cells[index];
  const Side back = side ^ 2;
  open_cell.neighbour_mask |= static_cast<std::uint8_t>(3 << (2 * back));
  open_cell.terrains |=
      static_cast<std::uint8_t>(static_cast<int>(laid.face->side(side)) << (2 * back));
  open_cell.neighbours[back] = static_cast<std::uint8_t>(tiles_.size() - 1);
}

/// Merges two features, and returns the node of the result, which has the gaps of both.
inline Map::Node& Map::join(SegmentId ours, SegmentId theirs) {
  SegmentId kept = feature_of(theirs);
  SegmentId merged = feature_of(ours);
  if (kept == merged) return nodes_[kept];
  if (nodes_[kept].size < nodes_[merged].size) std::swap(kept, merged);
  Node& feature = nodes_[kept];
  Node& other = nodes_[merged];
  feature.size += other.size;
  feature.gaps += other.gaps;
  feature.claimants |= other.claimants;
  for_each_in_feature(merged,
                      [&](SegmentId id) { nodes_[id].feature = static_cast<std::int16_t>(kept); });
  std::swap(feature.next, other.next);
  return feature;
}

/// Joins the segments that meet along one side. Returns whether that completed a claimed feature.
inline bool Map::join_along(const LaidTile& laid, const LaidTile& neighbour, Side side) {
  const Face::Edge ours = laid.face->edges[side];
  const Face::Edge theirs = neighbour.face->edges[side ^ 2];
  const Terrain terrain = laid.face->side(side);
  if (terrain == Terrain::kRoad || terrain == Terrain::kRiver) {
    join(laid.first + ours.left, neighbour.first + theirs.right).gaps = 1;
    join(laid.first + ours.right, neighbour.first + theirs.left).gaps = 1;
    if (terrain == Terrain::kRiver) return false;
  }
  Node& feature = join(laid.first + ours.middle, neighbour.first + theirs.middle);
  // A road or a city loses two gaps. A field always has one, so that it is never complete.
  const int is_road_or_city = static_cast<int>(terrain != Terrain::kField);
  feature.gaps = static_cast<std::uint8_t>(1 + (is_road_or_city * (feature.gaps - 3)));
  if (feature.gaps != 0) return false;
  if (terrain == Terrain::kCity) cities_.push_back(feature.feature);
  return feature.claimants != 0;
}

/// Counts a new tile for the cloisters around it. Returns whether a claimed one is now complete.
inline bool Map::surround_cloisters(Cell cell) {
  bool completed = false;
  for (const Cloister& cloister : cloisters_) {
    const auto distance = std::max(static_cast<unsigned>(cloister.cell.x - cell.x + 1),
                                   static_cast<unsigned>(cloister.cell.y - cell.y + 1));
    Node& node = nodes_[cloister.segment];
    node.gaps = static_cast<std::uint8_t>(node.gaps - static_cast<int>(distance <= 2));
    if (node.gaps == 0 && node.claimants != 0) completed = true;
  }
  return completed;
}

void Map::add_cloister(Cell cell, SegmentId segment) {
  int gaps = 0;
  for (const Cell near : cell.surrounding())
    gaps += static_cast<int>(slots_[slot_for(key_of(near))].index >= 0);
  nodes_[segment].gaps = static_cast<std::uint8_t>(gaps);
  cloisters_.push_back({cell, segment});
}

bool Map::lay(Tile tile, bool with_garden, Cell cell, Rotation rotation) {
  const Face& face = faces_of(tile)[rotation];
  const OpenCell open_cell = take_open_cell(cell);
  const auto index = static_cast<std::uint8_t>(tiles_.size());
  const auto first = static_cast<SegmentId>(nodes_.size());
  const int segments = face.segments + static_cast<int>(with_garden && face.garden);
  nodes_.resize(first + kMaxPositions, boost::container::default_init);
  // The compiler would load the vector's address again after each store of a byte.
  Node* const added = &nodes_[first];
#pragma GCC unroll 8
  for (int i = 0; i < kMaxPositions; ++i) {
    const auto id = static_cast<std::int16_t>(first + i);
    added[i] = {id, id, index, 1, face.ends[i], 0};
  }
  nodes_.resize(first + segments, boost::container::default_init);
  const LaidTile laid{tile, cell, rotation, first, first + segments, &face};
  tiles_.push_back(laid);

  bool completed = surround_cloisters(cell);
  if (face.cloister < segments) add_cloister(cell, first + face.cloister);
  if (open_cells_.size() < open_count_ + kSides) open_cells_.resize(open_count_ + kSides);
  constexpr unsigned kBitForEachSide = 0x55;
  for (unsigned sides = ~open_cell.neighbour_mask & kBitForEachSide; sides != 0; sides &= sides - 1)
    open_beside(laid, std::countr_zero(sides) / 2);
  for (unsigned sides = open_cell.neighbour_mask & kBitForEachSide; sides != 0;
       sides &= sides - 1) {
    const Side side = std::countr_zero(sides) / 2;
    completed |= join_along(laid, tiles_[open_cell.neighbours[side]], side);
  }
  return completed;
}

}  // namespace parlor::carcassonne
