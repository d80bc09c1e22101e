#include "games/carcassonne/bot/draw_odds.h"

#include <algorithm>
#include <bit>
#include <memory>

namespace parlor::carcassonne {
namespace {

/// Reads two bits for each side as a digit in base 5.
constexpr auto kInBaseFive = [] {
  std::array<std::uint16_t, 256> numbers{};
  for (int bits = 0; bits < 256; ++bits) {
    int number = 0;
    for (Side side = kSides - 1; side >= 0; --side)
      number = (5 * number) + (bits >> (2 * side) & 3);
    numbers[bits] = static_cast<std::uint16_t>(number);
  }
  return numbers;
}();

std::size_t pattern_of(const Map::OpenCell& open_cell) {
  return kInBaseFive[open_cell.terrains] + kInBaseFive[open_cell.neighbour_mask & 0x55U];
}

Map::OpenCell open_cell_with(std::size_t pattern) {
  Map::OpenCell open_cell;
  for (Side side = 0; side < kSides; ++side, pattern /= 5) {
    if (pattern % 5 == 0) continue;
    open_cell.neighbour_mask |= static_cast<std::uint8_t>(3 << (2 * side));
    open_cell.terrains |= static_cast<std::uint8_t>(((pattern % 5) - 1) << (2 * side));
  }
  return open_cell;
}

/// Gives a bit mask of the `EdgeIndex` values that a segment reaches.
unsigned edge_mask_of(const Segment& part, Rotation rotation) {
  const unsigned half_edges = rotate_half_edges(part.half_edges, rotation);
  if (part.terrain == Terrain::kField) return half_edges << kSides;
  unsigned sides = 0;
  for (Side side = 0; side < kSides; ++side) sides |= (half_edges >> (2 * side) & 1U) << side;
  return sides;
}

/// Whether a segment is a field beside a city that would continue none of the cell's neighbours.
bool touches_new_city(Tile tile, const Segment& field, Rotation rotation,
                      const Map::OpenCell& open_cell) {
  for (unsigned cities = field.cities; cities != 0; cities &= cities - 1) {
    const Segment& city = tile.design().segments[std::countr_zero(cities) - 1];
    if ((rotate_half_edges(city.half_edges, rotation) & open_cell.neighbour_mask) == 0) return true;
  }
  return false;
}

/// Precomputed sets of all the tiles that fit a pattern, close a side or join two edges.
struct TileIndex {
  struct Pattern {
    TileSet fit;
    std::array<TileSet, kSides> close;
    std::array<TileSet, kSides> fit_by_rotation;
    std::array<TileSet, kHalfEdges> new_city;
  };
  std::array<Pattern, DrawOdds::kPatterns> patterns;
  /// Indexed by two edges and a rotation.
  std::array<std::array<std::array<TileSet, kSides>, kEdgeIndexes>, kEdgeIndexes> joins;
  TileSet cloisters;

  void add_joins(Tile tile, Rotation rotation) {
    for (const Segment& part : tile.segments(false)) {
      if (part.terrain == Terrain::kCloister) cloisters.add(tile);
      const unsigned edge_mask = edge_mask_of(part, rotation);
      for (unsigned a = edge_mask; a != 0; a &= a - 1) {
        for (unsigned b = edge_mask; b != 0; b &= b - 1)
          joins[std::countr_zero(a)][std::countr_zero(b)][rotation].add(tile);
      }
    }
  }

  void add_fits(Tile tile, Rotation rotation, std::size_t number) {
    const Map::OpenCell open_cell = open_cell_with(number);
    const Face& face = faces_of(tile)[rotation];
    if (!open_cell.fits(face)) return;
    Pattern& pattern = patterns[number];
    pattern.fit.add(tile);
    pattern.fit_by_rotation[rotation].add(tile);
    for (Side side = 0; side < kSides; ++side) {
      const Segment& part = tile.design().segments[face.edges[side].middle];
      if ((rotate_half_edges(part.half_edges, rotation) & ~open_cell.neighbour_mask) == 0)
        pattern.close[side].add(tile);
    }
    for (const Segment& field : tile.segments(false)) {
      if (!touches_new_city(tile, field, rotation, open_cell)) continue;
      for (unsigned edges =
               rotate_half_edges(field.half_edges, rotation) & open_cell.neighbour_mask;
           edges != 0; edges &= edges - 1)
        pattern.new_city[std::countr_zero(edges)].add(tile);
    }
  }
};

const TileIndex& tile_index() {
  static const auto index = [] {
    auto made = std::make_unique<TileIndex>();
    for (int id = 0; id < Tile::kCount; ++id) {
      for (Rotation rotation = 0; rotation < kSides; ++rotation) {
        made->add_joins(Tile(id), rotation);
        for (std::size_t pattern = 0; pattern < DrawOdds::kPatterns; ++pattern)
          made->add_fits(Tile(id), rotation, pattern);
      }
    }
    return made;
  }();
  return *index;
}

}  // namespace

int TileSet::count_among(const TileSet& other) const {
  return count_bits(words[0] & other.words[0]) + count_bits(words[1] & other.words[1]);
}

void DrawOdds::count(const State& state) {
  TileSet unseen;
  for (const Tile tile : state.unseen()) unseen.add(tile);
  if (unseen == unseen_ && state.tiles_left() == tiles_left_) return;
  unseen_ = unseen;
  tiles_left_ = state.tiles_left();
  known_.fill(false);
  for (KnownExposure& known : exposures_) known.key = 0;

  const auto all = static_cast<float>(state.unseen().size());
  const float draws = static_cast<float>(tiles_left_) / static_cast<float>(state.players().size());
  float missed = 1;
  for (std::size_t count = 1; count <= state.unseen().size(); ++count) {
    const float rest = all - static_cast<float>(count - 1);
    missed *= std::max(0.F, 1 - (draws / rest));
    // Denormal numbers would be slow to compute with.
    if (missed < 1e-4F) missed = 0;
    chances_[count] = {static_cast<float>(count) / all, 1 - missed};
  }
  cloister_ = chances_[unseen_.count_among(tile_index().cloisters)];
}

const DrawOdds::FitChances& DrawOdds::fit_chances(const Map::OpenCell& open_cell) {
  const std::size_t number = pattern_of(open_cell);
  FitChances& fit_chances = fit_chances_[number];
  if (known_[number]) return fit_chances;
  known_[number] = true;
  const TileIndex::Pattern& pattern = tile_index().patterns[number];
  fit_chances.fit = chances_[unseen_.count_among(pattern.fit)];
  for (Side side = 0; side < kSides; ++side)
    fit_chances.close[side] = chances_[unseen_.count_among(pattern.close[side])];
  for (unsigned edges = open_cell.neighbour_mask; edges != 0; edges &= edges - 1) {
    const int edge = std::countr_zero(edges);
    fit_chances.new_city[edge] = chances_[unseen_.count_among(pattern.new_city[edge])].next;
  }
  return fit_chances;
}

Chance DrawOdds::joining(const Map::OpenCell& open_cell, EdgeIndex a, EdgeIndex b) const {
  const TileIndex& index = tile_index();
  const auto& fits = index.patterns[pattern_of(open_cell)].fit_by_rotation;
  TileSet tiles;
  for (Rotation rotation = 0; rotation < kSides; ++rotation) {
    for (std::size_t word = 0; word < tiles.words.size(); ++word)
      tiles.words[word] |= fits[rotation].words[word] & index.joins[a][b][rotation].words[word];
  }
  return chances_[unseen_.count_among(tiles)];
}

void DrawOdds::add_exposure(const Map::OpenCell& open_cell, Side side,
                            const Map::OpenCell& neighbour, TileSet& blockers, Exposure& exposure) {
  const float filled = fit_chances(open_cell).fit.ever;
  for (const Terrain terrain : {Terrain::kField, Terrain::kRoad, Terrain::kCity}) {
    const Map::OpenCell facing = with_neighbour(neighbour, side ^ 2, terrain);
    const float laid = fit_chances(facing).fit.next;
    if (laid == 0) continue;
    const Map::OpenCell narrowed = with_neighbour(open_cell, side, terrain);
    const Chance fit = fit_chances(narrowed).fit;
    exposure.hinder = std::max(exposure.hinder, laid * (filled - fit.ever));
    if (fit.next == 0) {
      blockers.add(tile_index().patterns[pattern_of(facing)].fit);
      continue;
    }
    for (Side other = 0; other < kSides; ++other) {
      if (other != side) add_intrusions(narrowed, side, other, laid, exposure);
    }
  }
}

void DrawOdds::add_intrusions(const Map::OpenCell& open_cell, Side from, Side to, float laid,
                              Exposure& exposure) const {
  const Terrain terrain = open_cell.needs(from).value();
  const std::optional<Terrain> needed = open_cell.needs(to);
  const auto try_join = [&](EdgeIndex theirs, EdgeIndex ours) {
    exposure.intrude[ours] =
        std::max(exposure.intrude[ours], laid * joining(open_cell, theirs, ours).ever);
  };
  if (needed == terrain && terrain != Terrain::kField) try_join(from, to);
  if (!needed || needed == Terrain::kCity || terrain == Terrain::kCity) return;
  const int their_fields = terrain == Terrain::kField ? 1 : 2;
  const int our_fields = needed == Terrain::kField ? 1 : 2;
  for (int theirs = 0; theirs < their_fields; ++theirs) {
    for (int ours = 0; ours < our_fields; ++ours)
      try_join(kSides + (2 * from) + theirs, kSides + (2 * to) + ours);
  }
}

const DrawOdds::Exposure& DrawOdds::exposure(const Map& map, const Map::OpenCell& open_cell) {
  std::array<const Map::OpenCell*, kSides> neighbours{};
  std::uint64_t key = pattern_of(open_cell);
  for (Side side = 0; side < kSides; ++side) {
    if (!open_cell.needs(side)) neighbours[side] = map.open_cell_at(open_cell.cell.towards(side));
    key = (key * kPatterns) + (neighbours[side] != nullptr ? pattern_of(*neighbours[side]) : 0);
  }
  KnownExposure& known = exposures_[key * 0x9E3779B97F4A7C15 >> 56U];
  if (known.key == key) return known.exposure;
  known = {key};
  TileSet blockers;
  for (Side side = 0; side < kSides; ++side) {
    if (neighbours[side] != nullptr)
      add_exposure(open_cell, side, *neighbours[side], blockers, known.exposure);
  }
  known.exposure.block = chances_[unseen_.count_among(blockers)].next;
  return known.exposure;
}

}  // namespace parlor::carcassonne
