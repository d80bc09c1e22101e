#include "games/carcassonne/rules/scoring.h"

#include <fmt/format.h>

#include <bit>
#include <bitset>

namespace parlor::carcassonne {
namespace {

int cities_beside(const Map& map, SegmentId field) {
  int count = 0;
  for (const SegmentId city : map.complete_cities()) {
    bool touches = false;
    map.for_each_in_feature(city, [&](SegmentId id) {
      const Map::LaidTile& laid = map.tiles()[map.tile_of(id)];
      for (unsigned fields = laid.face->fields[id - laid.first]; fields != 0; fields &= fields - 1)
        touches |= map.feature_of(laid.first + std::countr_zero(fields)) == map.feature_of(field);
    });
    count += static_cast<int>(touches);
  }
  return count;
}

}  // namespace

FeatureValue value_of(const Map& map, SegmentId feature, const Edition& edition) {
  const Terrain terrain = map.terrain_of(feature);
  if (terrain == Terrain::kField) return {terrain, cities_beside(map, feature), 0, 3};
  if (terrain == Terrain::kCloister || terrain == Terrain::kGarden) {
    return {terrain, 9 - map.gaps_in(feature), 0, 1};
  }

  // A feature that enters a tile twice counts it once.
  std::bitset<Tile::kCount> tiles;
  FeatureValue value{terrain};
  bool inn_or_cathedral = false;
  map.for_each_in_feature(feature, [&](SegmentId id) {
    value.count += static_cast<int>(!tiles[map.tile_of(id)]);
    tiles[map.tile_of(id)] = true;
    value.pennants += static_cast<int>(map.segment(id).pennant);
    inn_or_cathedral =
        inn_or_cathedral || (edition.inns_and_cathedrals && map.segment(id).inn_or_cathedral);
  });
  if (!map.is_complete(feature)) {
    value.rate = inn_or_cathedral ? 0 : 1;
  } else {
    const bool doubled = terrain == Terrain::kCity && (!edition.tiny_city || value.count > 2);
    value.rate = (doubled ? 2 : 1) + (inn_or_cathedral ? 1 : 0);
  }
  return value;
}

Goods goods_in(const Map& map, SegmentId city) {
  Goods goods{};
  map.for_each_in_feature(city, [&](SegmentId id) {
    if (const auto kind = map.segment(id).goods) ++goods[*kind];
  });
  return goods;
}

std::string Payment::sum() const {
  if (goods) return fmt::format("most {} ({}) = {}", reason(), value.count, points());
  const auto term = [this](int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {} x {}", count, count == 1 ? one : many, value.rate);
  };
  std::string text = value.terrain == Terrain::kField ? term(value.count, "city", "cities")
                                                      : term(value.count, "tile", "tiles");
  if (value.pennants > 0) text += " + " + term(value.pennants, "pennant", "pennants");
  return fmt::format("{} = {}", text, points());
}

}  // namespace parlor::carcassonne
