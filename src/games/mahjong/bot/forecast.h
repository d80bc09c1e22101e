#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "games/mahjong/bot/own_hand.h"

namespace parlor::mahjong::bot {

/// What a hand may come to if every useful tile is kept, in a race against the end of the hand.
struct Forecast {
  struct Estimate {
    double chance = 0;
    /// The points of a non-dealer's win, times its chance.
    double expected_points = 0;
  };
  /// By riichi, and by a yaku that allows calls.
  Estimate closed;
  Estimate open;

  [[nodiscard]] double chance() const { return std::max(closed.chance, open.chance); }
  [[nodiscard]] double expected_points() const { return std::max(closed.expected_points, open.expected_points); }
};

/// What a ron on one tile pays a non-dealer; 0 without a yaku.
struct WinPoints {
  /// On average, with the luck of tsumo, ippatsu and ura dora.
  double riichi = 0;
  /// As the hand is, and if it had been made by calls.
  double dama = 0;
  double open = 0;
};

/// Searches the hands that one holding can turn into, and remembers them.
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
  /// All but the tiles.
  Win win_;
  /// The end of the hand, as so many tiles that race against the useful ones.
  double hazard_;
  boost::unordered_flat_map<std::uint64_t, Forecast> known_;
};

/// What a non-dealer's ron pays, near enough.
double points_for(int han, int fu);

}  // namespace parlor::mahjong::bot
