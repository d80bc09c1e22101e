#pragma once

#include <vector>

#include "games/mahjong/bot/forecast.h"
#include "games/mahjong/bot/yaku_distances.h"

namespace parlor::mahjong::bot {

/// How a holding of 3n+1 tiles stands. Tiles are counted as far as they are unseen.
struct Evaluation {
  OwnHand own_hand;
  int shanten = 0;
  KindSet useful_kinds = {};
  int useful = 0;
  YakuDistances distances = {};

  /// A discard that gives up too much is not looked into, and has none of what follows.
  bool has_lookahead = false;
  /// The mean of `useful` after a useful tile, and the share of those that leave five or more.
  double next_useful = 0;
  double wide_share = 0;
  /// How much `useful` grows with the next draw on average, where that is no useful tile.
  double growth = 0;
  /// Within `Forecaster::kMaxShanten`.
  Forecast forecast = {};
  /// In tenpai: the means over its winning tiles, and the share of those with a yaku of their own.
  WinPoints win_points = {};
  double yaku_share = 0;

  [[nodiscard]] bool furiten() const { return useful_kinds.intersects(own_hand.discarded); }
  /// For an open hand, on the way to a yaku.
  [[nodiscard]] int shanten_to_win() const {
    return own_hand.closed() ? shanten : std::max(shanten, distances.nearest());
  }
};

/// Only as far as `distances`, which is quick.
Evaluation evaluate_quickly(const OwnHand& own_hand, const SeatView& view);
Evaluation evaluate(const OwnHand& own_hand, const SeatView& view);

struct DiscardOption {
  Face face;
  Evaluation evaluation;
};

/// For a holding of 3n+2 tiles, what each discard leaves but those of the `forbidden` kinds.
std::vector<DiscardOption> evaluate_discards_quickly(const OwnHand& own_hand, KindSet forbidden, const SeatView& view);
std::vector<DiscardOption> evaluate_discards(const OwnHand& own_hand, KindSet forbidden, const SeatView& view);

}  // namespace parlor::mahjong::bot
