#include "games/carcassonne/scoring.h"

#include <fmt/format.h>

#include <bit>
#include <bitset>

namespace parlor::carcassonne {
namespace {

int cities_beside(const Map& map, SegmentId field) {
  std::bitset<Map::kMaxSegments> counted;
  int count = 0;
  map.for_each_in_feature(field, [&](SegmentId id) {
    const SegmentId first = map.tiles()[map.tile_of(id)].first;
    for (unsigned cities = map.segment(id).cities; cities != 0; cities &= cities - 1) {
      const SegmentId city = map.feature_of(first + std::countr_zero(cities) - 1);
      if (!map.is_complete(city) || counted[city]) continue;
      counted[city] = true;
      ++count;
    }
  });
  return count;
}

}  // namespace

Worth worth_of(const Map& map, SegmentId feature, const Edition& edition) {
  const Terrain terrain = map.terrain_of(feature);
  if (terrain == Terrain::kField) return {terrain, cities_beside(map, feature), 0, 3};
  if (terrain == Terrain::kCloister || terrain == Terrain::kGarden) {
    return {terrain, 9 - map.gaps_in(feature), 0, 1};
  }

  // A feature that enters a tile twice counts it once.
  std::bitset<Tile::kCount> tiles;
  Worth worth{terrain};
  bool landmark = false;
  map.for_each_in_feature(feature, [&](SegmentId id) {
    if (!tiles[map.tile_of(id)]) ++worth.count;
    tiles[map.tile_of(id)] = true;
    if (map.segment(id).pennant) ++worth.pennants;
    landmark = landmark || (edition.landmarks && map.segment(id).landmark);
  });
  if (!map.is_complete(feature)) {
    worth.rate = landmark ? 0 : 1;
  } else {
    const bool doubled = terrain == Terrain::kCity && (!edition.tiny_city || worth.count > 2);
    worth.rate = (doubled ? 2 : 1) + (landmark ? 1 : 0);
  }
  return worth;
}

Goods goods_in(const Map& map, SegmentId city) {
  Goods goods{};
  map.for_each_in_feature(city, [&](SegmentId id) {
    if (const auto kind = map.segment(id).goods) ++goods[*kind];
  });
  return goods;
}

std::string Payment::sum() const {
  if (goods) return fmt::format("most {} ({}) = {}", reason(), worth.count, points());
  const auto term = [this](int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {} x {}", count, count == 1 ? one : many, worth.rate);
  };
  std::string text = worth.terrain == Terrain::kField ? term(worth.count, "city", "cities")
                                                      : term(worth.count, "tile", "tiles");
  if (worth.pennants > 0) text += " + " + term(worth.pennants, "pennant", "pennants");
  return fmt::format("{} = {}", text, points());
}

}  // namespace parlor::carcassonne
