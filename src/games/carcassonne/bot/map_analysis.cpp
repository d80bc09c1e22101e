#include "games/carcassonne/bot/map_analysis.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace parlor::carcassonne {

void MapAnalysis::analyse(const State& state) {
  const Map& map = state.map();
  odds_.count(state);
  features_.resize(0);
  surroundings_.resize(0);
  contacts_.resize(0);
  joins_.resize(0);
  city_count_ = 0;
  complete_ = 0;
  std::fill_n(index_.begin(), map.tiles().back().end, -1);
  std::fill_n(city_bits_.begin(), map.tiles().back().end, 0);

  int index = 0;
  for (const Map::LaidTile& laid : map.tiles()) add_tile(map, laid, index++);
  for (const Map::OpenCell& open_cell : map.open_cells()) add_open_cell(map, open_cell, index++);
  for (std::size_t i = 0; i < features_.size(); ++i) {
    FeatureStats& stats = features_[i];
    if (stats.terrain == Terrain::kCloister) add_surroundings(map, stats);
    set_points(stats, state.edition());
  }
}

inline FeatureStats& MapAnalysis::stats_for(SegmentId feature, Terrain terrain) {
  if (index_[feature] < 0) {
    index_[feature] = static_cast<std::int16_t>(features_.size());
    last_counted_[feature] = -1;
    features_.push_back({feature, terrain});
    surroundings_.push_back({});
  }
  return features_[index_[feature]];
}

inline void MapAnalysis::add_tile(const Map& map, const Map::LaidTile& laid, int index) {
  const Segment* const parts = laid.tile.design().segments.data();
  // By position. Cities come after fields, so going backwards meets them first.
  std::array<std::uint64_t, kMaxPositions + 1> bits{};
  for (int i = laid.end - laid.first - 1; i >= 0; --i) {
    const Segment& part = parts[i];
    const SegmentId feature = map.feature_of(laid.first + i);
    if (part.terrain == Terrain::kField) {
      FeatureStats& field = stats_for(feature, Terrain::kField);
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
    FeatureStats& stats =
        stats_for(feature, part.terrain == Terrain::kGarden ? Terrain::kCloister : part.terrain);
    if (part.terrain == Terrain::kCity) open_cities_[city_bits_[feature] - 1] = index_[feature];
    stats.cities = bits[i + 1];
    stats.tiles += static_cast<int>(std::exchange(last_counted_[feature], index) != index);
    stats.pennants += static_cast<int>(part.pennant);
    stats.goods += static_cast<int>(part.goods.has_value());
    stats.inn_or_cathedral |= part.inn_or_cathedral;
  }
}

inline void MapAnalysis::add_cell(SegmentId feature, int open_cell, Chance fit, Chance close) {
  if (std::exchange(last_counted_[feature], open_cell) == open_cell) return;
  FeatureStats& stats = features_[index_[feature]];
  stats.closes_next = ++stats.cells == 1 ? close.next : 0;
  stats.filled *= fit.ever;
  stats.closed *= close.ever;
  stats.chance *= (0.65F * close.ever) + (0.25F * fit.ever);
  stats.second_hardest = std::min(stats.second_hardest, std::max(stats.hardest, fit.next));
  stats.hardest = std::min(stats.hardest, fit.next);
  stats.hardest_to_close = std::min(stats.hardest_to_close, close.next);
  stats.closed_first *= close.next / std::max(fit.next, 1e-3F);
  stats.filled_by_either *= fit.ever * (2 - fit.ever);
  stats.room.next += fit.next;
  stats.room.ever += fit.ever;
}

inline void MapAnalysis::add_contact(SegmentId feature, int open_cell, EdgeIndex edge_index) {
  features_[index_[feature]].cell_mask |= std::uint64_t{1} << (open_cell % 64);
  if (contacts_.full()) return;
  std::int16_t& last = surroundings_[index_[feature]].last_contact;
  contacts_.push_back({std::exchange(last, static_cast<std::int16_t>(contacts_.size())),
                       static_cast<std::uint8_t>(open_cell),
                       static_cast<std::uint8_t>(edge_index)});
}

const FeatureExposure& MapAnalysis::exposure(const Map& map, SegmentId feature) {
  Surroundings& surroundings = surroundings_[index_[feature]];
  if (surroundings.exposure) return *surroundings.exposure;
  FeatureExposure& sum = surroundings.exposure.emplace();
  for (int next = surroundings.last_contact; next >= 0; next = contacts_[next].previous) {
    const Contact contact = contacts_[next];
    const DrawOdds::Exposure& cell = odds_.exposure(map, map.open_cells()[contact.open_cell]);
    sum.block = std::max(sum.block, cell.block);
    sum.hinder_most = std::max(sum.hinder_most, cell.hinder);
    sum.hinder_sum += cell.hinder;
    sum.intrude_most = std::max(sum.intrude_most, cell.intrude[contact.edge_index]);
    sum.intrude_sum += cell.intrude[contact.edge_index];
  }
  return sum;
}

inline void MapAnalysis::add_open_cell(const Map& map, const Map::OpenCell& open_cell, int index) {
  /// A feature that reaches one of the edges of the open cell.
  struct Adjacent {
    SegmentId feature;
    EdgeIndex edge_index;
    Terrain terrain;
  };
  const DrawOdds::FitChances& fit_chances = odds_.fit_chances(open_cell);
  const auto cell_index = static_cast<int>(&open_cell - map.open_cells().data());
  InlineVector<Adjacent, kEdgeIndexes> adjacent;
  // Only features on different sides can be joined.
  std::size_t on_other_sides = 0;
  const auto meet = [&](SegmentId segment, EdgeIndex edge_index, Terrain terrain, Chance close) {
    const SegmentId feature = map.feature_of(segment);
    add_cell(feature, index, fit_chances.fit, close);
    add_contact(feature, cell_index, edge_index);
    if (terrain == Terrain::kField)
      features_[index_[feature]].new_cities += fit_chances.new_city[edge_index - kSides];
    for (const Adjacent& other : adjacent.all().first(on_other_sides)) {
      if (other.terrain != terrain || other.feature == feature || joins_.full()) continue;
      const Chance chance = odds_.joining(open_cell, edge_index, other.edge_index);
      if (chance.ever == 0) continue;
      joins_.push_back(
          {feature, other.feature, chance, chance.next / fit_chances.fit.next, cell_index});
    }
    adjacent.push_back({feature, edge_index, terrain});
  };
  for (unsigned sides = open_cell.neighbour_mask & 0x55U; sides != 0; sides &= sides - 1) {
    const Side side = std::countr_zero(sides) / 2;
    const Map::LaidTile& laid = map.tiles()[open_cell.neighbours[side]];
    const Face::Edge edge = laid.face->edges[side ^ 2];
    const auto terrain = static_cast<Terrain>(open_cell.terrains >> (2 * side) & 3);
    const EdgeIndex left = kSides + (2 * side);
    on_other_sides = adjacent.size();
    if (terrain == Terrain::kRoad || terrain == Terrain::kCity)
      meet(laid.first + edge.middle, side, terrain, fit_chances.close[side]);
    if (terrain != Terrain::kCity) meet(laid.first + edge.right, left, Terrain::kField, {});
    if (terrain == Terrain::kRoad || terrain == Terrain::kRiver)
      meet(laid.first + edge.left, left + 1, Terrain::kField, {});
  }
}

void MapAnalysis::add_surroundings(const Map& map, FeatureStats& cloister) {
  const Cell centre = map.tiles()[map.tile_of(cloister.feature)].cell;
  cloister.tiles = 9 - map.gaps_in(cloister.feature);
  int index = Tile::kCount + Map::kMaxOpenCells;
  for (const Cell cell : centre.surrounding()) {
    if (const Map::OpenCell* open_cell = map.open_cell_at(cell)) {
      const Chance fit = odds_.fit_chances(*open_cell).fit;
      add_cell(cloister.feature, index++, fit, fit);
      add_contact(cloister.feature, static_cast<int>(open_cell - map.open_cells().data()), 0);
    }
  }
  // A corner that no tile touches yet takes any tile.
  const Chance any = odds_.fit_chances({}).fit;
  while (cloister.tiles + cloister.cells < 9) add_cell(cloister.feature, index++, any, any);
}

inline void MapAnalysis::set_points(FeatureStats& stats, const Edition& edition) const {
  if (stats.terrain == Terrain::kField) {
    stats.now = static_cast<float>(3 * count_bits(complete(stats.cities)));
    return;
  }
  stats.inn_or_cathedral = stats.inn_or_cathedral && edition.inns_and_cathedrals;
  if (!edition.goods) stats.goods = 0;
  const int units = stats.tiles + stats.pennants;
  const bool doubled =
      stats.terrain == Terrain::kCity && (!edition.tiny_city || stats.tiles + stats.cells > 2);
  stats.now = static_cast<float>(stats.inn_or_cathedral ? 0 : units);
  stats.full = static_cast<float>((units + stats.cells) *
                                  ((doubled ? 2 : 1) + (stats.inn_or_cathedral ? 1 : 0)));
}

float MapAnalysis::field_points(std::uint64_t cities) const {
  auto count = static_cast<float>(count_bits(complete(cities)));
  for (std::uint64_t open = cities & ~complete_; open != 0; open &= open - 1)
    count += 0.7F * open_city(std::countr_zero(open)).chance;
  return 3 * count;
}

}  // namespace parlor::carcassonne
