#include "games/carcassonne/bot/map_analysis.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace parlor::carcassonne {

void Survey::look_at(const State& state) {
  const Map& map = state.map();
  odds_.count(state);
  sites_.resize(0);
  links_.resize(0);
  city_count_ = 0;
  complete_ = 0;
  std::fill_n(index_.begin(), map.tiles().back().end, -1);
  std::fill_n(city_bits_.begin(), map.tiles().back().end, 0);

  int index = 0;
  for (const Map::Laid& laid : map.tiles()) add_tile(map, laid, index++);
  for (const Map::Opening& opening : map.openings()) add_opening(map, opening, index++);
  for (std::size_t i = 0; i < sites_.size(); ++i) {
    Site& site = sites_[i];
    if (site.terrain == Terrain::kCloister) add_surroundings(map, site);
    price(site, state.edition());
  }
}

inline Site& Survey::site_for(SegmentId feature, Terrain terrain) {
  if (index_[feature] < 0) {
    index_[feature] = static_cast<std::int16_t>(sites_.size());
    last_counted_[feature] = -1;
    sites_.push_back({feature, terrain});
  }
  return sites_[index_[feature]];
}

inline void Survey::add_tile(const Map& map, const Map::Laid& laid, int index) {
  const Segment* const parts = laid.tile.design().segments.data();
  // By position. Cities come after fields, so going backwards meets them first.
  std::array<std::uint64_t, kMaxPositions + 1> bits{};
  for (int i = laid.end - laid.first - 1; i >= 0; --i) {
    const Segment& part = parts[i];
    const SegmentId feature = map.feature_of(laid.first + i);
    if (part.terrain == Terrain::kField) {
      Site& field = site_for(feature, Terrain::kField);
      for (unsigned cities = part.cities; cities != 0; cities &= cities - 1)
        field.cities |= bits[std::countr_zero(cities)];
      continue;
    }
    if (part.terrain == Terrain::kCity) {
      if (city_bits_[feature] == 0)
        city_bits_[feature] = static_cast<std::uint8_t>((city_count_++ % 64) + 1);
      bits[i + 1] = std::uint64_t{1} << (city_bits_[feature] - 1);
    }
    if (map.is_complete(feature)) {
      complete_ |= bits[i + 1];
      continue;
    }
    Site& site =
        site_for(feature, part.terrain == Terrain::kGarden ? Terrain::kCloister : part.terrain);
    if (part.terrain == Terrain::kCity) open_cities_[city_bits_[feature] - 1] = index_[feature];
    site.cities = bits[i + 1];
    site.tiles += static_cast<int>(std::exchange(last_counted_[feature], index) != index);
    site.pennants += static_cast<int>(part.pennant);
    site.goods += static_cast<int>(part.goods.has_value());
    site.landmark |= part.landmark;
  }
}

inline void Survey::add_cell(SegmentId feature, int opening, Chance fit, Chance close) {
  if (std::exchange(last_counted_[feature], opening) == opening) return;
  Site& site = sites_[index_[feature]];
  site.closes_next = ++site.cells == 1 ? close.next : 0;
  site.filled *= fit.ever;
  site.closed *= close.ever;
  site.chance *= (0.65F * close.ever) + (0.25F * fit.ever);
  site.hardest = std::min(site.hardest, fit.next);
  site.room.next += fit.next;
  site.room.ever += fit.ever;
}

inline void Survey::add_opening(const Map& map, const Map::Opening& opening, int index) {
  /// A feature at one of an opening's ports.
  struct Shore {
    SegmentId feature;
    Port port;
    Terrain terrain;
  };
  const Odds::Filling& filling = odds_.filling(opening);
  ShortList<Shore, kPorts> shores;
  // Only features on different sides count as linked.
  std::size_t on_other_sides = 0;
  const auto meet = [&](SegmentId segment, Port port, Terrain terrain, Chance close) {
    const SegmentId feature = map.feature_of(segment);
    add_cell(feature, index, filling.fit, close);
    for (const Shore& other : shores.all().first(on_other_sides)) {
      if (other.terrain != terrain || other.feature == feature || links_.full()) continue;
      const Chance chance = odds_.joining(opening, port, other.port);
      if (chance.ever > 0) links_.push_back({feature, other.feature, chance});
    }
    shores.push_back({feature, port, terrain});
  };
  for (unsigned sides = opening.bound & 0x55U; sides != 0; sides &= sides - 1) {
    const Side side = std::countr_zero(sides) / 2;
    const Map::Laid& laid = map.tiles()[opening.neighbours[side]];
    const Face::Edge edge = laid.face->edges[side ^ 2];
    const auto terrain = static_cast<Terrain>(opening.terrains >> (2 * side) & 3);
    const Port left = kSides + (2 * side);
    on_other_sides = shores.size();
    if (terrain == Terrain::kRoad || terrain == Terrain::kCity)
      meet(laid.first + edge.middle, side, terrain, filling.close[side]);
    if (terrain != Terrain::kCity) meet(laid.first + edge.right, left, Terrain::kField, {});
    if (terrain == Terrain::kRoad || terrain == Terrain::kRiver)
      meet(laid.first + edge.left, left + 1, Terrain::kField, {});
  }
}

void Survey::add_surroundings(const Map& map, Site& cloister) {
  const Cell centre = map.tiles()[map.tile_of(cloister.feature)].cell;
  cloister.tiles = 9 - map.gaps_in(cloister.feature);
  int index = Tile::kCount + Map::kMaxOpenings;
  for (Side side = 0; side < kSides; ++side) {
    const Cell beside = centre.towards(side);
    for (const Cell cell : {beside, beside.towards((side + 1) % kSides)}) {
      if (const Map::Opening* opening = map.opening_at(cell)) {
        const Chance fit = odds_.filling(*opening).fit;
        add_cell(cloister.feature, index++, fit, fit);
      }
    }
  }
  // A corner that no tile touches yet takes any tile.
  const Chance any = odds_.filling({}).fit;
  while (cloister.tiles + cloister.cells < 9) add_cell(cloister.feature, index++, any, any);
}

inline void Survey::price(Site& site, const Edition& edition) const {
  if (site.terrain == Terrain::kField) {
    site.now = static_cast<float>(3 * std::popcount(complete(site.cities)));
    return;
  }
  site.landmark = site.landmark && edition.landmarks;
  if (!edition.goods) site.goods = 0;
  const int units = site.tiles + site.pennants;
  const bool doubled =
      site.terrain == Terrain::kCity && (!edition.tiny_city || site.tiles + site.cells > 2);
  site.now = static_cast<float>(site.landmark ? 0 : units);
  site.full =
      static_cast<float>((units + site.cells) * ((doubled ? 2 : 1) + (site.landmark ? 1 : 0)));
}

float Survey::harvest(std::uint64_t cities) const {
  auto count = static_cast<float>(std::popcount(complete(cities)));
  for (std::uint64_t open = cities & ~complete_; open != 0; open &= open - 1)
    count += 0.7F * open_city(std::countr_zero(open)).chance;
  return 3 * count;
}

}  // namespace parlor::carcassonne
