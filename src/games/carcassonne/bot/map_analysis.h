#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "games/carcassonne/bot/draw_odds.h"

namespace parlor::carcassonne {

/// A feature's size and chances of completion, whoever holds it.
struct FeatureStats {
  SegmentId feature = 0;
  Terrain terrain = Terrain::kField;
  bool inn_or_cathedral = false;
  int tiles = 0;
  int pennants = 0;
  int goods = 0;
  /// A bit mask of the cities that a field touches, or a city's own bit. Beyond 64 cities, bits are
  /// shared.
  std::uint64_t cities = 0;

  /// The empty cells that it reaches, or that lie round a cloister.
  int cells = 0;
  /// A bit mask of those that are open cells. Beyond 64 open cells, bits are shared.
  std::uint64_t cell_mask = 0;
  /// The chances that a player draws, for each of those cells, a tile that fits, and one that also
  /// closes the feature there.
  float filled = 1;
  float closed = 1;
  /// A blend of the two: a first guess at the chance of completion.
  float chance = 1;
  /// The shares of the pile that fit the hardest cell, and that close the last cell.
  float hardest = 1;
  float closes_next = 0;
  /// The same for the cell that is hardest to close, and for the second hardest to fill.
  float hardest_to_close = 1;
  float second_hardest = 1;
  /// The chance that, in each cell, the first tile that fits also closes the feature there.
  float closed_first = 1;
  /// The chance that one of two players draws a tile that fits, for each cell.
  float filled_by_either = 1;
  /// Sums over the cells of the chance that a tile fits.
  Chance room;
  /// For a field, the sum of the chances that the next tile starts a city beside it.
  float new_cities = 0;

  /// Points if the game ended now, and once it is complete.
  float now = 0;
  float full = 0;

  [[nodiscard]] float expected() const { return now + (chance * (full - now)); }
};

/// What rivals could do to a feature with the next tile, summed up from `DrawOdds::Exposure`.
struct FeatureExposure {
  float block = 0;
  float hinder_most = 0;
  float hinder_sum = 0;
  float intrude_most = 0;
  float intrude_sum = 0;
};

/// Two features that one tile could join.
struct PossibleJoin {
  SegmentId a;
  SegmentId b;
  Chance chance;
  /// The share of the tiles that fit the cell which also make the join.
  float share;
  /// An index into the map's open cells.
  int open_cell;
};

/// The features of a map and their chances of completion. It does not depend on the figures, so one
/// analysis serves all the ways to end a turn.
class MapAnalysis {
 public:
  void analyse(const State& state);

  [[nodiscard]] std::span<const FeatureStats> features() const { return features_.all(); }
  /// `feature` is a road or city that is not complete, a field, or a cloister.
  [[nodiscard]] const FeatureStats& stats(SegmentId feature) const {
    return features_[index_[feature]];
  }
  [[nodiscard]] std::span<const PossibleJoin> joins() const { return joins_.all(); }
  /// It is worked out when it is first needed, since only claimed features need it. `map` is the
  /// one that was analysed.
  [[nodiscard]] const FeatureExposure& exposure(const Map& map, SegmentId feature);
  [[nodiscard]] DrawOdds& odds() { return odds_; }

  /// The cities of a set that are complete.
  [[nodiscard]] std::uint64_t complete(std::uint64_t cities) const { return cities & complete_; }
  /// The unfinished city that a bit of `FeatureStats::cities` stands for.
  [[nodiscard]] const FeatureStats& open_city(int bit) const {
    return features_[open_cities_[bit]];
  }
  /// The points that a field with these cities can expect.
  [[nodiscard]] float field_points(std::uint64_t cities) const;

 private:
  /// A place where a feature meets an open cell. Those of one feature form a list.
  struct Contact {
    std::int16_t previous;
    std::uint8_t open_cell;
    std::uint8_t edge_index;
  };
  struct Surroundings {
    std::int16_t last_contact = -1;
    std::optional<FeatureExposure> exposure;
  };

  void add_contact(SegmentId feature, int open_cell, EdgeIndex edge_index);
  FeatureStats& stats_for(SegmentId feature, Terrain terrain);
  void add_tile(const Map& map, const Map::LaidTile& laid, int index);
  void add_open_cell(const Map& map, const Map::OpenCell& open_cell, int index);
  void add_cell(SegmentId feature, int open_cell, Chance fit, Chance close);
  void add_surroundings(const Map& map, FeatureStats& cloister);
  void set_points(FeatureStats& stats, const Edition& edition) const;

  DrawOdds odds_;
  InlineVector<FeatureStats, Map::kMaxSegments> features_;
  /// In the order of `features_`.
  InlineVector<Surroundings, Map::kMaxSegments> surroundings_;
  InlineVector<Contact, 1024> contacts_;
  InlineVector<PossibleJoin, 256> joins_;
  /// By feature, its index in `features_` or -1, and the last tile or open cell that was counted
  /// for it.
  std::array<std::int16_t, Map::kMaxSegments> index_{};
  std::array<std::int16_t, Map::kMaxSegments> last_counted_{};
  /// By feature, the number of a city's bit plus 1, or 0.
  std::array<std::uint8_t, Map::kMaxSegments> city_bits_{};
  std::array<std::int16_t, 64> open_cities_{};
  int city_count_ = 0;
  std::uint64_t complete_ = 0;
};

}  // namespace parlor::carcassonne
