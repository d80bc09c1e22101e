#pragma once

#include <array>

#include "games/carcassonne/bot/map_analysis.h"
#include "games/carcassonne/bot/model.h"

namespace parlor::carcassonne {

/// Describes the placements of the drawn tile for `Model::placing`, without making them. That takes
/// a twentieth of the time of evaluating them.
class PlacingEncoder {
 public:
  using Inputs = std::array<float, kPlacingInputs>;

  /// `analysis` is that of `state`, and both must outlive the encoder.
  PlacingEncoder(const State& state, MapAnalysis& analysis);

  [[nodiscard]] Inputs encode(const Action& place) const;

 private:
  /// Two of something: the mover's, and the rivals'.
  template <class T>
  using BySide = std::array<T, 2>;

  /// What the claimed features have to do with one open cell.
  struct CellStakes {
    /// The points and followers that wait for a tile here.
    BySide<float> waiting{};
    /// What the mover would gain if two claims were joined here.
    float join = 0;
    /// The most that a claim would gain by joining an unclaimed feature here.
    BySide<float> growth{};
    /// For fields, roads and cities, the value of the best claim that reaches the cell.
    std::array<BySide<float>, 3> reached{};
  };

  /// One segment of the tile, with the features that it would join.
  struct Merger {
    InlineVector<SegmentId, kEdgeIndexes> features;
    BySide<int> strengths{};
    BySide<float> claimed_value{};
    BySide<std::uint64_t> claimed_cities{};
    float value = 0;
    std::uint64_t cities = 0;
    /// How many more open sides the whole has than its parts, and how many it has.
    int more_gaps = 0;
    int gaps = 0;

    [[nodiscard]] bool is_claimed() const { return strengths[0] + strengths[1] > 0; }
    /// The change in the mover's lead, from the values of the whole and of each side's parts.
    [[nodiscard]] float gain(float merged, float own, float rivals) const;
  };
  using Mergers = std::array<Merger, kMaxPositions>;

  [[nodiscard]] float value_of(SegmentId feature) const;
  void add_claim(SegmentId feature, std::size_t side);
  void add_join(const PossibleJoin& join);
  void add_open_end(const Map::OpenCell& neighbour, Side side, const Face& face,
                    const Mergers& mergers, Inputs& inputs) const;
  void merge(Merger& merger, SegmentId segment) const;
  void find_mergers(const Map::OpenCell& open_cell, const Face& face, Mergers& mergers) const;
  void add_field(const Merger& merger, Inputs& inputs) const;
  /// `first` is where the inputs of its terrain begin.
  static void add_road_or_city(const Merger& merger, std::size_t first, Inputs& inputs);
  void add_segment(const Face& face, int segment, const Mergers& mergers, Inputs& inputs) const;
  void add_neighbour(const Map::OpenCell& neighbour, Side side, const Face& face,
                     const Mergers& mergers, Inputs& inputs) const;
  [[nodiscard]] const CellStakes& stakes_of(const Map::OpenCell& open_cell) const {
    return cells_[(&open_cell - state_.map().open_cells().data()) % 64];
  }

  const State& state_;
  MapAnalysis& analysis_;
  /// By feature.
  std::array<BySide<std::uint8_t>, Map::kMaxSegments> strengths_{};
  /// Indexed as the bits of `FeatureStats::cell_mask`.
  std::array<CellStakes, 64> cells_{};
  /// The cities that the farmers supply.
  BySide<std::uint64_t> farmed_{};
  Inputs common_{};
};

}  // namespace parlor::carcassonne
