#pragma once

#include <algorithm>
#include <vector>

#include "games/mahjong/bot/hand/forecast.h"

namespace parlor::mahjong::bot {

/// A hand's shanten towards each yaku that an open hand can have. Some are estimates that may be
/// a tile short.
struct YakuDistances {
  static constexpr int kUnreachable = 13;

  /// The shanten with a value honour of which the hand has at least a pair.
  int honour = kUnreachable;
  int tanyao = kUnreachable;
  int honitsu = kUnreachable;
  int toitoi = kUnreachable;
  int chanta = kUnreachable;
  int sanshoku = kUnreachable;
  int ittsu = kUnreachable;
  /// The han of the value honours that it has three of already.
  int sure_han = 0;

  [[nodiscard]] int nearest() const {
    return std::min({honour, tanyao, honitsu, toitoi, chanta, sanshoku, ittsu});
  }
};

/// How good a hand of 3n+1 tiles is. Only unseen tiles are counted.
struct Evaluation {
  OwnHand own_hand;
  int shanten = 0;
  KindSet useful_kinds = {};
  int useful = 0;
  YakuDistances distances = {};

  /// The members below are computed only for the discards that are worth a closer look.
  bool has_lookahead = false;
  /// The mean of `useful` after a useful tile, and the share of those that leave five or more.
  double next_useful = 0;
  double wide_share = 0;
  /// How much `useful` grows with the next draw on average, where that is no useful tile.
  double growth = 0;
  /// It is set only if the shanten is at most `Forecaster::kMaxShanten`.
  Forecast forecast = {};
  /// In tenpai: the means over its winning tiles, and the share of those with a yaku of their own.
  WinPoints win_points = {};
  double yaku_share = 0;

  [[nodiscard]] bool furiten() const { return useful_kinds.intersects(own_hand.discarded); }
  /// For an open hand, this is the shanten of the nearest hand that has a yaku.
  [[nodiscard]] int shanten_to_win() const {
    return own_hand.closed() ? shanten : std::max(shanten, distances.nearest());
  }
};

/// Fills in the members only as far as `distances`.
Evaluation evaluate_quickly(const OwnHand& own_hand, const SeatView& view);
Evaluation evaluate(const OwnHand& own_hand, const SeatView& view);

struct DiscardOption {
  Face face;
  Evaluation evaluation;
};

/// These evaluate each discard from a hand of 3n+2 tiles, except those of the `forbidden` kinds.
std::vector<DiscardOption> evaluate_discards_quickly(const OwnHand& own_hand, KindSet forbidden,
                                                     const SeatView& view);
std::vector<DiscardOption> evaluate_discards(const OwnHand& own_hand, KindSet forbidden,
                                             const SeatView& view);

}  // namespace parlor::mahjong::bot
