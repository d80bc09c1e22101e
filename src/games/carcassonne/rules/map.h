#pragma once

#include <algorithm>
#include <array>
#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/seat.h"
#include "games/carcassonne/rules/face.h"

namespace parlor::carcassonne {

/// Identifies a segment of a laid tile. A feature is identified by one of its segments, which
/// `Map::feature_of` gives.
using SegmentId = int;

/// The laid tiles and the features that they form. It has room for a usual base game within itself,
/// so that a bot can copy it without allocating. A larger map grows onto the heap.
class Map {
 public:
  struct LaidTile {
    Tile tile;
    Cell cell;
    Rotation rotation;
    /// Its segments have the ids from `first` up to `end`, in the order of their positions.
    SegmentId first;
    SegmentId end;
    const Face* face;
  };

  /// An empty cell beside the map.
  struct OpenCell {
    Cell cell;
    /// Both have two bits for each side. In the mask they are set if the side has a neighbour, and
    /// in `terrains` they hold the terrain that the neighbour shows.
    std::uint8_t neighbour_mask = 0;
    std::uint8_t terrains = 0;
    /// Its index in the map's hash table of cells.
    std::uint16_t slot = 0;
    /// Indexes into `tiles`, for the sides that have a neighbour.
    std::array<std::uint8_t, kSides> neighbours{};

    [[nodiscard]] std::optional<Terrain> needs(Side side) const {
      if ((neighbour_mask >> (2 * side) & 3) == 0) return std::nullopt;
      return static_cast<Terrain>(terrains >> (2 * side) & 3);
    }
    [[nodiscard]] bool fits(const Face& face) const {
      return (face.sides & neighbour_mask) == terrains;
    }
  };

  /// The tile must match its neighbours, and `cell` must be an open cell unless this is the first
  /// tile. Returns whether the tile has completed a feature that holds figures.
  bool lay(Tile tile, bool with_garden, Cell cell, Rotation rotation);

  [[nodiscard]] std::span<const LaidTile> tiles() const { return {tiles_.data(), tiles_.size()}; }
  [[nodiscard]] std::span<const OpenCell> open_cells() const {
    return {open_cells_.data(), open_count_};
  }
  [[nodiscard]] const OpenCell* open_cell_at(Cell cell) const;
  /// An index into `tiles`.
  [[nodiscard]] std::optional<int> tile_at(Cell cell) const;

  [[nodiscard]] const Segment& segment(SegmentId id) const {
    return tiles_[tile_of(id)].tile.design().segments[position_of(id) - 1];
  }
  [[nodiscard]] Terrain terrain_of(SegmentId id) const {
    return tiles_[tile_of(id)].face->terrains[position_of(id) - 1];
  }
  /// An index into `tiles`.
  [[nodiscard]] int tile_of(SegmentId id) const { return nodes_[id].tile; }
  [[nodiscard]] int position_of(SegmentId id) const { return id - tiles_[tile_of(id)].first + 1; }
  [[nodiscard]] SegmentId feature_of(SegmentId id) const { return nodes_[id].feature; }
  /// Counts the open sides of a road or a city, or the empty cells around a cloister or a garden.
  [[nodiscard]] int gaps_in(SegmentId id) const { return nodes_[feature_of(id)].gaps; }
  /// A field is never complete.
  [[nodiscard]] bool is_complete(SegmentId id) const { return gaps_in(id) == 0; }

  /// Gives one segment of each complete city.
  [[nodiscard]] std::span<const SegmentId> complete_cities() const {
    return {cities_.data(), cities_.size()};
  }

  /// The seats that have figures on a segment's feature.
  [[nodiscard]] SeatSet claimants(SegmentId id) const { return nodes_[feature_of(id)].claimants; }
  void claim(SegmentId id, Seat seat) {
    nodes_[feature_of(id)].claimants |= static_cast<std::uint8_t>(1U << seat);
  }
  void release(SegmentId id) { nodes_[feature_of(id)].claimants = 0; }

  template <class Visit>
  void for_each_in_feature(SegmentId id, Visit visit) const {
    SegmentId member = id;
    do {
      visit(member);
      member = nodes_[member].next;
    } while (member != id);
  }

  /// The segment of a feature that was laid first. It stays the same as the feature grows.
  [[nodiscard]] SegmentId oldest_in(SegmentId feature) const {
    SegmentId oldest = feature;
    for_each_in_feature(feature, [&oldest](SegmentId id) { oldest = std::min(oldest, id); });
    return oldest;
  }

  /// This is more than the tiles of all sets have together.
  static constexpr std::size_t kMaxSegments = 576;
  static constexpr std::size_t kMaxOpenCells = (2 * Tile::kCount) + 2;

 private:
  /// The segments of a feature form a circular list.
  struct Node {
    std::int16_t feature;
    std::int16_t next;
    std::uint8_t tile;
    /// These three describe the whole feature, and are valid only in the node that identifies it.
    /// The size only decides which of two joined features is relabelled, so it may overflow.
    std::uint8_t size;
    std::uint8_t gaps;
    std::uint8_t claimants;
  };

  /// An entry of a hash table of cells. A grid would not do, since the map has no border.
  struct Slot {
    /// It is 0 while the slot is free.
    std::uint16_t key;
    /// An index into `open_cells`, or the complement of one into `tiles`.
    std::int16_t index;
  };

  /// A cloister or a garden.
  struct Cloister {
    Cell cell;
    SegmentId segment;
  };

  [[nodiscard]] std::size_t slot_for(std::uint16_t key) const;
  [[nodiscard]] const Slot* find(Cell cell) const;
  OpenCell take_open_cell(Cell cell);
  void open_beside(const LaidTile& laid, Side side);
  bool join_along(const LaidTile& laid, const LaidTile& neighbour, Side side);
  Node& join(SegmentId ours, SegmentId theirs);
  bool surround_cloisters(Cell cell);
  void add_cloister(Cell cell, SegmentId segment);

  boost::container::small_vector<LaidTile, 72> tiles_;
  /// It has spare items past `open_count_`, so that a cell can be added without a branch.
  boost::container::small_vector<OpenCell, 64> open_cells_;
  std::size_t open_count_ = 0;
  boost::container::small_vector<Node, 288> nodes_;
  boost::container::small_vector<Cloister, 6> cloisters_;
  boost::container::small_vector<SegmentId, 16> cities_;
  std::array<Slot, 512> slots_{};
};

}  // namespace parlor::carcassonne
