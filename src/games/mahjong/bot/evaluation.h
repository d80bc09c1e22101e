#pragma once

#include <vector>

#include "games/mahjong/bot/forecast.h"
#include "games/mahjong/bot/yaku_distances.h"

namespace parlor::mahjong::bot {

/// How a holding of 3n+1 tiles stands. Tiles are counted as far as they are unseen.
struct Prospect {
  Holding holding;
  int shanten = 0;
  KindSet useful_kinds = {};
  int useful = 0;
  Routes routes = {};

  /// A discard that gives up too much is not looked into, and has none of what follows.
  bool studied = false;
  /// The mean of `useful` after a useful tile, and the share of those that leave five or more.
  double next_useful = 0;
  double wide_share = 0;
  /// How much `useful` grows with the next draw on average, where that is no useful tile.
  double growth = 0;
  /// Within `Forecaster::kFarthest`.
  Forecast forecast = {};
  /// In tenpai: the means over its winning tiles, and the share of those with a yaku of their own.
  Prizes prizes = {};
  double yaku_share = 0;

  [[nodiscard]] bool furiten() const { return useful_kinds.meets(holding.discarded); }
  /// For an open hand, on the way to a yaku.
  [[nodiscard]] int shanten_to_win() const {
    return holding.closed() ? shanten : std::max(shanten, routes.nearest());
  }
};

/// Only as far as `routes`, which is quick.
Prospect glance_at(const Holding& holding, const Sight& sight);
Prospect study(const Holding& holding, const Sight& sight);

struct Parting {
  Face face;
  Prospect prospect;
};

/// For a holding of 3n+2 tiles, what each discard leaves but those of the `barred` kinds.
std::vector<Parting> glance_at_discards(const Holding& holding, KindSet barred, const Sight& sight);
std::vector<Parting> study_discards(const Holding& holding, KindSet barred, const Sight& sight);

}  // namespace parlor::mahjong::bot
