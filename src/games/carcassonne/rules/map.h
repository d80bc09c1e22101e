#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/seat.h"
#include "games/carcassonne/rules/face.h"
#include "games/carcassonne/rules/inline_vector.h"

namespace parlor::carcassonne {

/// A segment of a laid tile. A feature is known by one of its segments, its `feature_of`.
using SegmentId = int;

/// The laid tiles, and the features that they make. Copies without allocating.
class Map {
 public:
  struct Laid {
    Tile tile;
    Cell cell;
    Rotation rotation;
    /// Its segments have the ids from `first` up to `end`, in the order of their positions.
    SegmentId first;
    SegmentId end;
    const Face* face;
  };

  /// An empty cell beside the map.
  struct Opening {
    Cell cell;
    /// Two bits for each side: set where there is a neighbour, and that neighbour's terrain.
    std::uint8_t bound = 0;
    std::uint8_t terrains = 0;
    /// Its place in the map's table of cells.
    std::uint16_t slot = 0;
    /// Indexes into `tiles`, for the sides that are bound.
    std::array<std::uint8_t, kSides> neighbours{};

    [[nodiscard]] std::optional<Terrain> needs(Side side) const {
      if ((bound >> (2 * side) & 3) == 0) return std::nullopt;
      return static_cast<Terrain>(terrains >> (2 * side) & 3);
    }
    [[nodiscard]] bool fits(const Face& face) const { return (face.sides & bound) == terrains; }
  };

  /// The tile matches its neighbours, and lies in an opening unless it is the first. Tells whether
  /// it has completed a feature that somebody has claimed.
  bool lay(Tile tile, bool with_garden, Cell cell, Rotation rotation);

  [[nodiscard]] std::span<const Laid> tiles() const { return tiles_.all(); }
  [[nodiscard]] std::span<const Opening> openings() const { return openings_.all(); }
  [[nodiscard]] const Opening* opening_at(Cell cell) const;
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
  /// The open sides of a road or a city, or the empty cells round a cloister or a garden.
  [[nodiscard]] int gaps_in(SegmentId id) const { return nodes_[feature_of(id)].gaps; }
  /// A field never is.
  [[nodiscard]] bool is_complete(SegmentId id) const { return gaps_in(id) == 0; }

  /// One segment of each.
  [[nodiscard]] std::span<const SegmentId> complete_cities() const { return cities_.all(); }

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

  /// More than all the sets have.
  static constexpr std::size_t kMaxSegments = 576;
  static constexpr std::size_t kMaxOpenings = (2 * Tile::kCount) + 2;

 private:
  /// The segments of a feature form a ring.
  struct Node {
    std::int16_t feature;
    std::int16_t next;
    std::uint8_t tile;
    /// These three count for the whole feature, and hold only in its own node. The size only
    /// decides which of two features is relabelled, so it may overflow.
    std::uint8_t size;
    std::uint8_t gaps;
    std::uint8_t claimants;
  };

  /// An entry of a hash table of cells. The map has no border to size a grid by.
  struct Slot {
    /// 0 while the slot is free.
    std::uint16_t key;
    /// An index into `openings`, or the complement of one into `tiles`.
    std::int16_t index;
  };

  /// Or a garden.
  struct Cloister {
    Cell cell;
    SegmentId segment;
  };

  [[nodiscard]] std::size_t slot_for(std::uint16_t key) const;
  [[nodiscard]] const Slot* find(Cell cell) const;
  Opening take_opening(Cell cell);
  void open_beside(const Laid& laid, Side side);
  bool join_along(const Laid& laid, const Laid& neighbour, Side side);
  Node& join(SegmentId ours, SegmentId theirs);
  bool surround_cloisters(Cell cell);
  void add_cloister(Cell cell, SegmentId segment);

  ShortList<Laid, Tile::kCount> tiles_;
  ShortList<Opening, kMaxOpenings + 1> openings_;
  ShortList<Node, kMaxSegments + kMaxPositions> nodes_;
  ShortList<Cloister, 32> cloisters_;
  /// Each takes up two of the tiles' sides at least.
  ShortList<SegmentId, 2 * std::size_t{Tile::kCount}> cities_;
  std::array<Slot, 512> slots_{};
};

}  // namespace parlor::carcassonne
