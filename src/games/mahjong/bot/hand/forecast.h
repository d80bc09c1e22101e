#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "games/mahjong/bot/hand/own_hand.h"

namespace parlor::mahjong::bot {

/// The chance and the expected points of a win, if the hand keeps every useful tile that it draws
/// before the hand ends.
struct Forecast {
  struct Estimate {
    double chance = 0;
    /// The points of a non-dealer's win, times its chance.
    double expected_points = 0;
  };
  /// The estimates for a win with riichi, and for one with a yaku that allows calls.
  Estimate closed;
  Estimate open;

  [[nodiscard]] double chance() const { return std::max(closed.chance, open.chance); }
  [[nodiscard]] double expected_points() const {
    return std::max(closed.expected_points, open.expected_points);
  }
};

/// What a ron on one tile pays a non-dealer; 0 without a yaku.
struct WinPoints {
  /// With riichi, averaged over the luck of tsumo, ippatsu and ura dora.
  double riichi = 0;
  /// Without riichi, and if the hand had been made by calls.
  double dama = 0;
  double open = 0;
};

/// Searches the hands that one hand can turn into, and caches their forecasts.
class Forecaster {
 public:
  /// The search grows tenfold with each step of shanten.
  static constexpr int kMaxShanten = 2;

  /// Must not outlive its arguments.
  Forecaster(const OwnHand& root, const SeatView& view);

  /// These take 3n+1 tiles that go with the root's melds.
  Forecast of(const TileCounts& tiles, int shanten);
  [[nodiscard]] WinPoints win_points(const TileCounts& tiles, Kind wait) const;

 private:
  [[nodiscard]] int left(const TileCounts& tiles, Kind kind) const;
  [[nodiscard]] Forecast of_tenpai(const TileCounts& tiles) const;
  Forecast of_not_tenpai(const TileCounts& tiles, int shanten);

  const OwnHand* root_;
  const SeatView* view_;
  /// Everything about the win except its tiles.
  Win win_;
  /// The chance that the hand ends, expressed as a number of tiles that compete with the useful
  /// ones.
  double hazard_;
  boost::unordered_flat_map<std::uint64_t, Forecast> known_;
};

/// Approximately what a non-dealer's ron pays.
double points_for(int han, int fu);

}  // namespace parlor::mahjong::bot
