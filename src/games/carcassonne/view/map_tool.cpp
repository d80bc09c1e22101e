#include "games/carcassonne/view/map_tool.h"

#include <algorithm>
#include <tuple>

#include "games/carcassonne/definition.h"
#include "games/carcassonne/rules/options.h"
#include "games/carcassonne/rules/position.h"
#include "games/carcassonne/view/features.h"

namespace parlor::carcassonne {
namespace {

struct MapQuestion {
  static constexpr bool kHasDefaults = true;
  /// Each is the text of a `TileEntry`, in the order of drawing.
  std::vector<std::string> tiles;
  GivenOptions options;
};
BOOST_DESCRIBE_STRUCT(MapQuestion, (), (tiles, options))

struct MapCell {
  int x;
  int y;
};
BOOST_DESCRIBE_STRUCT(MapCell, (), (x, y))

struct MapSegment : MapCell {
  int position;
};
BOOST_DESCRIBE_STRUCT(MapSegment, (MapCell), (position))

struct MapFeature : FeatureSummary {
  std::vector<MapSegment> segments;
  std::vector<MapCell> missing_cells;
};
BOOST_DESCRIBE_STRUCT(MapFeature, (FeatureSummary), (segments, missing_cells))

struct EmptyCell : MapCell {
  std::array<std::optional<std::string_view>, kSides> needs;
  bool fillable;
};
BOOST_DESCRIBE_STRUCT(EmptyCell, (MapCell), (needs, fillable))

struct TilePlacement : MapCell {
  std::string rotation;
  std::vector<AffectedFeature> features;
};
BOOST_DESCRIBE_STRUCT(TilePlacement, (MapCell), (rotation, features))

struct RemainingTile {
  std::string_view tile;
  bool garden;
  int count;
};
BOOST_DESCRIBE_STRUCT(RemainingTile, (), (tile, garden, count))

struct MapAnswer {
  std::vector<MapFeature> features;
  std::vector<EmptyCell> empty_cells;
  std::vector<TilePlacement> placements;
  std::vector<RemainingTile> remaining;
};
BOOST_DESCRIBE_STRUCT(MapAnswer, (), (features, empty_cells, placements, remaining))

/// Plays one entry of `tiles`. Its figure only goes into `claims`, because the question has neither
/// the order of the turns nor the figures that have gone home.
Result<> add_tile_entry(State& state, Claims& claims, const TileEntry& entry) {
  if (const auto played = play_tile_entry(state, entry); !played || !entry.figure) return played;
  const Map::LaidTile& laid = state.map().tiles().back();
  const int position = entry.figure->position;
  if (position < 1 || position > laid.end - laid.first)
    return figure_refusal(state, Violation::kNoPosition, laid.tile, *entry.figure);
  claims.push_back({static_cast<std::int16_t>(laid.first + position - 1),
                    static_cast<std::uint8_t>(entry.seat), entry.figure->figure});
  return {};
}

std::vector<MapFeature> list_features(const Map& map, const Claims& claims) {
  std::vector<MapFeature> features;
  std::array<std::optional<std::size_t>, Map::kMaxSegments> index_by_feature;
  for (SegmentId id = 0; id < map.tiles().back().end; ++id) {
    auto& index = index_by_feature[map.feature_of(id)];
    if (!index) {
      index = features.size();
      features.push_back({summarize_feature(map, claims, map.feature_of(id))});
      for (const Cell cell : missing_cells(map, id))
        features.back().missing_cells.push_back({cell.x, cell.y});
    }
    const Cell cell = map.tiles()[map.tile_of(id)].cell;
    features[*index].segments.push_back({{cell.x, cell.y}, map.position_of(id)});
  }
  return features;
}

EmptyCell describe_empty_cell(const State& state, const Map::OpenCell& open_cell) {
  const auto fits = [&open_cell](Tile tile) {
    return std::ranges::any_of(faces_of(tile),
                               [&](const Face& face) { return open_cell.fits(face); });
  };
  EmptyCell cell{{open_cell.cell.x, open_cell.cell.y},
                 {},
                 std::ranges::any_of(state.unseen(), fits) ||
                     (state.phase() == Phase::kPlace && fits(state.tile()))};
  for (Side side = 0; side < kSides; ++side) {
    if (const auto terrain = open_cell.needs(side)) cell.needs[side] = name_of(*terrain);
  }
  return cell;
}

void add_placements(const State& state, const Claims& claims, const Map::OpenCell& open_cell,
                    std::vector<TilePlacement>& placements) {
  const auto& faces = faces_of(state.tile());
  for (Rotation rotation = 0; rotation < faces[0].distinct_rotations; ++rotation) {
    if (!state.may_place(open_cell, faces[rotation])) continue;
    Map map = state.map();
    map.lay(state.tile(), state.edition().gardens(), open_cell.cell, rotation);
    placements.push_back({{open_cell.cell.x, open_cell.cell.y},
                          rotation_name(rotation),
                          summarize_placement(map, claims, state.edition())});
  }
}

/// Every kind of tile of the edition is listed, even if none is left.
std::vector<RemainingTile> list_remaining(const State& state) {
  std::vector<RemainingTile> kinds;
  for (int id = 0; id < Tile::kCount; ++id) {
    const Tile tile(id);
    if (!state.edition().has(tile.design().set)) continue;
    const bool garden = state.edition().gardens() && tile.has_garden();
    if (tile.copy() == 0 || garden) kinds.push_back({tile.design().name, garden, 0});
    kinds.back().count += static_cast<int>(std::ranges::count(state.unseen(), tile));
  }
  return kinds;
}

Result<MapAnswer> describe_map(const MapQuestion& question) {
  const auto edition = rules().options.resolve(2, question.options.values).and_then(edition_of);
  if (!edition) return propagate(edition);
  State state(*edition, 2, whole_pile(*edition));
  Claims claims;
  for (const std::string& entry : question.tiles) {
    const auto added = read_tile_entry(entry).and_then(
        [&](const TileEntry& read) { return add_tile_entry(state, claims, read); });
    if (!added)
      return reword(added.error(), tr("{place}: {cause}", in_quotes(entry), added.error().message));
  }
  for (FigureClaim& claim : claims)
    claim.feature = static_cast<std::int16_t>(state.map().feature_of(claim.feature));

  MapAnswer answer{.features = list_features(state.map(), claims),
                   .remaining = list_remaining(state)};
  std::vector open_cells(state.map().open_cells().begin(), state.map().open_cells().end());
  std::ranges::sort(open_cells, {},
                    [](const Map::OpenCell& open) { return std::tie(open.cell.y, open.cell.x); });
  for (const Map::OpenCell& open_cell : open_cells) {
    answer.empty_cells.push_back(describe_empty_cell(state, open_cell));
    if (state.phase() == Phase::kPlace) add_placements(state, claims, open_cell, answer.placements);
  }
  return answer;
}

}  // namespace

const Tool& map_tool() {
  static const Tool tool =
      make_tool("carcassonne_map",
                "The features and empty cells of a Carcassonne map, and where its drawn tile fits",
                describe_map);
  return tool;
}

}  // namespace parlor::carcassonne
