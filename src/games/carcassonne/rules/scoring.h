#pragma once

#include <optional>
#include <string>

#include "engine/seat.h"
#include "games/carcassonne/rules/edition.h"
#include "games/carcassonne/rules/map.h"

namespace parlor::carcassonne {

/// What a feature pays: `rate` for each of its tiles and pennants, or a field for each of its
/// cities.
struct FeatureValue {
  Terrain terrain = Terrain::kRoad;
  int count = 0;
  int pennants = 0;
  int rate = 0;

  [[nodiscard]] int points() const { return (count + pennants) * rate; }
};

/// Gives the feature's value as it stands, complete or not. A field's value is without a pig.
FeatureValue value_of(const Map& map, SegmentId feature, const Edition& edition);

Goods goods_in(const Map& map, SegmentId city);

inline constexpr int kPointsForMostGoods = 10;

/// Points that go to each of some seats.
struct Payment {
  SeatSet seats;
  /// A payment for goods has no feature.
  SegmentId feature = 0;
  FeatureValue value;
  /// It is set in a payment for having the most of one kind of goods. `value.count` is then how
  /// many.
  std::optional<std::size_t> goods;
  bool is_final = false;
  /// Whether the rate in `value` has been raised for a pig.
  bool with_pig = false;

  [[nodiscard]] int points() const { return goods ? kPointsForMostGoods : value.points(); }
  /// Names the feature's terrain or the kind of goods.
  [[nodiscard]] std::string_view reason() const {
    return goods ? kGoodsNames[*goods] : name_of(value.terrain);
  }
  /// Writes the calculation, such as `4 tiles x 2 + 1 pennant x 2 = 10`.
  [[nodiscard]] std::string sum() const;
};

}  // namespace parlor::carcassonne
