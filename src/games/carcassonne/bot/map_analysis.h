#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "games/carcassonne/bot/draw_odds.h"

namespace parlor::carcassonne {

/// How a feature stands, whoever holds it.
struct Site {
  SegmentId feature = 0;
  Terrain terrain = Terrain::kField;
  bool landmark = false;
  int tiles = 0;
  int pennants = 0;
  int goods = 0;
  /// A bit for each city that a field touches, or a city's own. Past 64 cities they are shared.
  std::uint64_t cities = 0;

  /// The empty cells that it reaches, or that lie round a cloister.
  int cells = 0;
  /// That a player draws, for each cell, a tile that fits; and one that also closes.
  float filled = 1;
  float closed = 1;
  /// A blend of the two: a first guess at the chance of completion.
  float chance = 1;
  /// The shares of the pile that fit the hardest cell, and that close the last cell.
  float hardest = 1;
  float closes_next = 0;
  /// Sums over the cells of the chance that a tile fits.
  Chance room;

  /// Points if the game ended now, and once it is complete.
  float now = 0;
  float full = 0;

  [[nodiscard]] float expected() const { return now + (chance * (full - now)); }
};

/// Two features that one tile could join.
struct Link {
  SegmentId a;
  SegmentId b;
  Chance chance;
};

/// The features of a map and their prospects. It does not depend on the figures, so one survey
/// serves all the ways to end a turn.
class Survey {
 public:
  void look_at(const State& state);

  [[nodiscard]] std::span<const Site> sites() const { return sites_.all(); }
  /// `feature` is a road or city that is not complete, a field, or a cloister.
  [[nodiscard]] const Site& site(SegmentId feature) const { return sites_[index_[feature]]; }
  [[nodiscard]] std::span<const Link> links() const { return links_.all(); }
  [[nodiscard]] const Odds& odds() const { return odds_; }

  /// The cities of a set that are complete.
  [[nodiscard]] std::uint64_t complete(std::uint64_t cities) const { return cities & complete_; }
  /// The city that is not complete behind a bit of `Site::cities`.
  [[nodiscard]] const Site& open_city(int bit) const { return sites_[open_cities_[bit]]; }
  /// What a field with these cities can expect.
  [[nodiscard]] float harvest(std::uint64_t cities) const;

 private:
  Site& site_for(SegmentId feature, Terrain terrain);
  void add_tile(const Map& map, const Map::Laid& laid, int index);
  void add_opening(const Map& map, const Map::Opening& opening, int index);
  void add_cell(SegmentId feature, int opening, Chance fit, Chance close);
  void add_surroundings(const Map& map, Site& cloister);
  void price(Site& site, const Edition& edition) const;

  Odds odds_;
  ShortList<Site, Map::kMaxSegments> sites_;
  ShortList<Link, 256> links_;
  /// By feature: its place in `sites_`, or -1; and the last tile or opening that counted for it.
  std::array<std::int16_t, Map::kMaxSegments> index_{};
  std::array<std::int16_t, Map::kMaxSegments> last_counted_{};
  /// By feature, for cities: 1 more than its bit, or 0.
  std::array<std::uint8_t, Map::kMaxSegments> city_bits_{};
  std::array<std::int16_t, 64> open_cities_{};
  int city_count_ = 0;
  std::uint64_t complete_ = 0;
};

}  // namespace parlor::carcassonne
