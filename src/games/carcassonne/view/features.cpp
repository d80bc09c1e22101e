#include "games/carcassonne/view/features.h"

#include <algorithm>
#include <bit>
#include <bitset>

namespace parlor::carcassonne {
namespace {

using SegmentSet = std::bitset<Map::kMaxSegments>;

/// Returns false if the set has it already.
bool insert_segment(SegmentSet& set, SegmentId id) {
  if (set[id]) return false;
  set[id] = true;
  return true;
}

void increment(json::Omittable<int>& count) { count = count.value_or(0) + 1; }

bool is_cloister_or_garden(Terrain terrain) {
  return terrain == Terrain::kCloister || terrain == Terrain::kGarden;
}

int count_held_parts(const Map& map, const Claims& claims, SegmentId feature) {
  SegmentSet parts;
  return static_cast<int>(std::ranges::count_if(claims, [&](const FigureClaim& claim) {
    return map.feature_of(claim.feature) == feature && insert_segment(parts, claim.feature);
  }));
}

/// Ends with the last seat that has a figure on the feature.
std::vector<int> strengths_by_seat(const Map& map, const Claims& claims, SegmentId feature) {
  std::vector<int> strengths;
  for (const FigureClaim& claim : claims) {
    if (map.feature_of(claim.feature) != feature) continue;
    if (strengths.size() <= claim.seat) strengths.resize(claim.seat + 1);
    strengths[claim.seat] += strength_of(claim.figure);
  }
  return strengths;
}

}  // namespace

Claims claims_in(const State& state) {
  Claims claims;
  for (Seat seat = 0; seat < state.players().size(); ++seat) {
    for (int slot = 0; slot < kSlots; ++slot) {
      if (const auto segment = state.players()[seat].figures[slot]) {
        claims.push_back({static_cast<std::int16_t>(state.map().feature_of(*segment)),
                          static_cast<std::uint8_t>(seat), figure_in(slot)});
      }
    }
  }
  return claims;
}

Cells missing_cells(const Map& map, SegmentId feature) {
  Cells cells;
  const auto add = [&](Cell cell) {
    if (!map.tile_at(cell) && std::ranges::count(cells, cell) == 0) cells.push_back(cell);
  };
  const Terrain terrain = map.terrain_of(feature);
  if (is_cloister_or_garden(terrain)) {
    std::ranges::for_each(map.tiles()[map.tile_of(feature)].cell.surrounding(), add);
  } else if (terrain != Terrain::kField && !map.is_complete(feature)) {
    map.for_each_in_feature(feature, [&](SegmentId id) {
      const Map::LaidTile& laid = map.tiles()[map.tile_of(id)];
      const unsigned half_edges = rotate_half_edges(map.segment(id).half_edges, laid.rotation);
      for (Side side = 0; side < kSides; ++side) {
        if ((half_edges >> (2 * side) & 1U) != 0) add(laid.cell.towards(side));
      }
    });
  }
  return cells;
}

FeatureSummary summarize_feature(const Map& map, const Claims& claims, SegmentId feature) {
  const Terrain terrain = map.terrain_of(feature);
  FeatureSummary summary{name_of(terrain)};
  std::bitset<Tile::kCount> tiles;
  SegmentSet cities;
  map.for_each_in_feature(feature, [&](SegmentId id) {
    tiles[map.tile_of(id)] = true;
    const Segment& segment = map.segment(id);
    if (segment.pennant) increment(summary.pennants);
    if (segment.inn_or_cathedral)
      (terrain == Terrain::kRoad ? summary.inn : summary.cathedral) = true;
    if (segment.goods) summary.goods = goods_in(map, feature);
    for (unsigned positions = segment.cities; positions != 0; positions &= positions - 1) {
      const SegmentId city =
          map.feature_of(map.tiles()[map.tile_of(id)].first + std::countr_zero(positions) - 1);
      if (insert_segment(cities, city))
        increment(map.is_complete(city) ? summary.finished_cities : summary.unfinished_cities);
    }
  });
  summary.tiles =
      is_cloister_or_garden(terrain) ? 9 - map.gaps_in(feature) : static_cast<int>(tiles.count());
  if (map.is_complete(feature)) {
    summary.complete = true;
  } else if (terrain != Terrain::kField) {
    summary.open_ends = static_cast<int>(missing_cells(map, feature).size());
  }
  if (auto strengths = strengths_by_seat(map, claims, feature); !strengths.empty())
    summary.strengths = std::move(strengths);
  return summary;
}

std::vector<AffectedFeature> summarize_placement(const Map& map, const Claims& claims,
                                                 const Edition& edition) {
  const Map::LaidTile& laid = map.tiles().back();
  std::vector<AffectedFeature> affected;
  affected.reserve(laid.end - laid.first);
  const auto add = [&](SegmentId feature) -> AffectedFeature& {
    AffectedFeature& added =
        affected.emplace_back(AffectedFeature{summarize_feature(map, claims, feature)});
    if (added.strengths) added.held_parts = count_held_parts(map, claims, feature);
    return added;
  };

  SegmentSet seen;
  for (SegmentId id = laid.first; id < laid.end; ++id) {
    const SegmentId feature = map.feature_of(id);
    const Terrain terrain = map.terrain_of(id);
    if ((terrain == Terrain::kField && !edition.farmers) || !insert_segment(seen, feature))
      continue;
    AffectedFeature& added = add(feature);
    if (added.tiles == 1 || is_cloister_or_garden(terrain)) added.is_new = true;
    std::vector<int>& positions = added.positions.emplace();
    for (SegmentId other = id; other < laid.end; ++other) {
      if (map.feature_of(other) == feature) positions.push_back(other - laid.first + 1);
    }
  }
  for (const Cell cell : laid.cell.surrounding()) {
    for (const FigureClaim& claim : claims) {
      if (map.tiles()[map.tile_of(claim.feature)].cell == cell &&
          is_cloister_or_garden(map.terrain_of(claim.feature)))
        add(claim.feature);
    }
  }
  return affected;
}

}  // namespace parlor::carcassonne
