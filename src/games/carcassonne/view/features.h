#pragma once

#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/json_types.h"
#include "games/carcassonne/rules/state.h"

/// What the page says about features in words. docs/carcassonne.md lists the fields.
namespace parlor::carcassonne {

/// A figure on the map.
struct FigureClaim {
  /// The feature on which it stood when the claims were noted. It may since have been joined to
  /// others.
  std::int16_t feature;
  std::uint8_t seat;
  Figure figure;
};
using Claims = boost::container::static_vector<FigureClaim, Tile::kCount>;

Claims claims_in(const State& state);

/// Whatever would be 0, false or empty is left out, since this goes into every turn's events.
struct FeatureSummary {
  std::string_view type;
  int tiles = 0;
  json::Omittable<bool> complete;
  json::Omittable<int> open_ends;
  json::Omittable<int> pennants;
  json::Omittable<bool> inn;
  json::Omittable<bool> cathedral;
  json::Omittable<Goods> goods;
  json::Omittable<int> finished_cities;
  json::Omittable<int> unfinished_cities;
  json::Omittable<std::vector<int>> strengths;
};
BOOST_DESCRIBE_STRUCT(FeatureSummary, (),
                      (type, tiles, complete, open_ends, pennants, inn, cathedral, goods,
                       finished_cities, unfinished_cities, strengths))

/// A feature that a tile has started, extended or completed.
struct AffectedFeature : FeatureSummary {
  json::Omittable<std::vector<int>> positions;
  json::Omittable<bool> is_new;
  json::Omittable<int> held_parts;
};
BOOST_DESCRIBE_STRUCT(AffectedFeature, (FeatureSummary), (positions, is_new, held_parts))

FeatureSummary summarize_feature(const Map& map, const Claims& claims, SegmentId feature);

/// Gives the features of the map's last tile, and then the claimed cloisters and gardens around it.
/// `claims` must have been noted before that tile was laid.
std::vector<AffectedFeature> summarize_placement(const Map& map, const Claims& claims,
                                                 const Edition& edition);

using Cells = boost::container::static_vector<Cell, Map::kMaxOpenCells>;

/// The empty cells that keep a feature from being complete. A field has none.
Cells missing_cells(const Map& map, SegmentId feature);

}  // namespace parlor::carcassonne
