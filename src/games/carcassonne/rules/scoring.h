#pragma once

#include <optional>
#include <string>

#include "engine/seat.h"
#include "games/carcassonne/rules/edition.h"
#include "games/carcassonne/rules/map.h"

namespace parlor::carcassonne {

/// What a feature pays: `rate` for each of its tiles and pennants, or a field for each of its
/// cities.
struct Worth {
  Terrain terrain = Terrain::kRoad;
  int count = 0;
  int pennants = 0;
  int rate = 0;

  [[nodiscard]] int points() const { return (count + pennants) * rate; }
};

/// As the feature stands, complete or not. For a field, without a pig.
Worth worth_of(const Map& map, SegmentId feature, const Edition& edition);

Goods goods_in(const Map& map, SegmentId city);

inline constexpr int kPointsForMostGoods = 10;

/// Points that go to each of some seats.
struct Payment {
  SeatSet seats;
  /// For a feature.
  SegmentId feature = 0;
  Worth worth;
  /// For having most of a kind of goods; `worth.count` is how many.
  std::optional<std::size_t> goods;
  bool is_final = false;

  [[nodiscard]] int points() const { return goods ? kPointsForMostGoods : worth.points(); }
  /// A feature's terrain, or the goods.
  [[nodiscard]] std::string_view reason() const {
    return goods ? kGoodsNames[*goods] : name_of(worth.terrain);
  }
  /// Such as `4 tiles x 2 + 1 pennant x 2 = 10`.
  [[nodiscard]] std::string sum() const;
};

}  // namespace parlor::carcassonne
