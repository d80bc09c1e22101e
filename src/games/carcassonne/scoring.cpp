#include "games/carcassonne/scoring.h"

#include <fmt/format.h>

#include <bitset>

namespace parlor::carcassonne {
namespace {

int cities_beside(const Map& map, SegmentId field) {
  std::bitset<Map::kMaxSegments> cities;
  map.for_each_in_feature(field, [&](SegmentId id) {
    const Map::Laid& laid = map.tiles()[map.tile_of(id)];
    for (SegmentId city = laid.first; city < laid.end; ++city) {
      const bool touches = (map.segment(id).cities >> map.position_of(city) & 1U) != 0;
      if (touches && map.is_complete(city)) cities.set(map.feature_of(city));
    }
  });
  return static_cast<int>(cities.count());
}

}  // namespace

Worth worth_of(const Map& map, SegmentId feature, const Edition& edition) {
  const Terrain terrain = map.segment(feature).terrain;
  if (terrain == Terrain::kField) return {terrain, cities_beside(map, feature), 0, 3};
  if (terrain == Terrain::kCloister || terrain == Terrain::kGarden) {
    return {terrain, 1 + map.surroundings(map.tiles()[map.tile_of(feature)].cell), 0, 1};
  }

  // A feature that enters a tile twice counts it once.
  std::bitset<Tile::kCount> tiles;
  Worth worth{terrain};
  bool landmark = false;
  map.for_each_in_feature(feature, [&](SegmentId id) {
    tiles.set(map.tile_of(id));
    if (map.segment(id).pennant) ++worth.pennants;
    landmark = landmark || (edition.landmarks && map.segment(id).landmark);
  });
  worth.count = static_cast<int>(tiles.count());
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
