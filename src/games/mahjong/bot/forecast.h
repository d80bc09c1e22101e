#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "games/mahjong/bot/own_hand.h"

namespace parlor::mahjong::bot {

/// What a hand may come to if every useful tile is kept, in a race against the end of the hand.
struct Forecast {
  struct Line {
    double chance = 0;
    /// The points of a non-dealer's win, times its chance.
    double worth = 0;
  };
  /// By riichi, and by a yaku that allows calls.
  Line closed;
  Line open;

  [[nodiscard]] double chance() const { return std::max(closed.chance, open.chance); }
  [[nodiscard]] double worth() const { return std::max(closed.worth, open.worth); }
};

/// What a ron on one tile pays a non-dealer; 0 without a yaku.
struct Prizes {
  /// On average, with the luck of tsumo, ippatsu and ura dora.
  double riichi = 0;
  /// As the hand is, and if it had been made by calls.
  double quiet = 0;
  double open = 0;
};

/// Searches the hands that one holding can turn into, and remembers them.
class Forecaster {
 public:
  /// The search grows tenfold with each step of shanten.
  static constexpr int kFarthest = 2;

  /// Must not outlive its arguments.
  Forecaster(const Holding& root, const Sight& sight);

  /// These take 3n+1 tiles that go with the root's melds.
  Forecast of(const Counts& tiles, int shanten);
  [[nodiscard]] Prizes prizes(const Counts& tiles, Kind wait) const;

 private:
  [[nodiscard]] int left(const Counts& tiles, Kind kind) const;
  [[nodiscard]] Forecast of_tenpai(const Counts& tiles) const;
  Forecast of_unready(const Counts& tiles, int shanten);

  const Holding* root_;
  const Sight* sight_;
  /// All but the tiles.
  Win win_;
  /// The end of the hand, as so many tiles that race against the useful ones.
  double hazard_;
  boost::unordered_flat_map<std::uint64_t, Forecast> known_;
};

/// What a non-dealer's ron pays, near enough.
double points_for(int han, int fu);

}  // namespace parlor::mahjong::bot
