#pragma once

#include <array>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <optional>
#include <span>

#include "games/carcassonne/geometry.h"
#include "games/carcassonne/tiles.h"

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
  };

  /// An empty cell beside the map.
  struct Opening {
    Cell cell;
    /// Two bits for each side: set where there is a neighbour, and that neighbour's terrain.
    std::uint8_t bound = 0;
    std::uint8_t terrains = 0;

    [[nodiscard]] std::optional<Terrain> needs(Side side) const;
    [[nodiscard]] bool fits(const Design& design, Rotation rotation) const;
  };

  /// The tile matches its neighbours, and lies in an opening unless it is the first.
  void lay(Tile tile, bool with_garden, Cell cell, Rotation rotation);

  [[nodiscard]] std::span<const Laid> tiles() const { return {tiles_.data(), tiles_.size()}; }
  [[nodiscard]] std::span<const Opening> openings() const {
    return {openings_.data(), openings_.size()};
  }
  [[nodiscard]] const Opening* opening_at(Cell cell) const;
  /// An index into `tiles`.
  [[nodiscard]] std::optional<int> tile_at(Cell cell) const;
  /// The tiles in the eight cells round a cell.
  [[nodiscard]] int surroundings(Cell cell) const;

  [[nodiscard]] const Segment& segment(SegmentId id) const;
  /// An index into `tiles`.
  [[nodiscard]] int tile_of(SegmentId id) const { return nodes_[id].tile; }
  [[nodiscard]] int position_of(SegmentId id) const { return id - tiles_[tile_of(id)].first + 1; }
  [[nodiscard]] SegmentId feature_of(SegmentId id) const { return nodes_[id].feature; }
  /// A field never is.
  [[nodiscard]] bool is_complete(SegmentId id) const;

  template <class Visit>
  void for_each_in_feature(SegmentId id, Visit visit) const {
    SegmentId member = id;
    do {
      visit(member);
      member = nodes_[member].next;
    } while (member != id);
  }

  /// More than all the sets have.
  static constexpr std::size_t kMaxSegments = 576;

 private:
  /// The segments of a feature form a ring.
  struct Node {
    std::int16_t feature;
    std::int16_t next;
    /// These two count for the whole feature, and hold only in its own node.
    std::int16_t size;
    std::int16_t open_half_edges;
    std::uint8_t tile;
  };

  [[nodiscard]] std::size_t slot_of(Cell cell) const;
  [[nodiscard]] std::optional<SegmentId> segment_along(const Laid& laid, int half_edge,
                                                       Terrain terrain) const;
  void join_along(const Laid& laid, const Laid& neighbour, Side side);
  void join(SegmentId a, SegmentId b);
  void open_beside(const Laid& laid, Side side);

  boost::container::static_vector<Laid, Tile::kCount> tiles_;
  boost::container::static_vector<Opening, (2 * Tile::kCount) + 2> openings_;
  boost::container::static_vector<Node, kMaxSegments> nodes_;
  /// A hash table from a cell to its tile's index plus one. The map has no border to size a grid
  /// by.
  std::array<std::uint8_t, 512> slots_{};
};

}  // namespace parlor::carcassonne
