#pragma once

#include "games/mahjong/bot/model.h"
#include "games/mahjong/bot/outcomes.h"
#include "games/mahjong/bot/seat_view.h"

namespace parlor::mahjong::bot {

/// What the discards and melds of another seat reveal about its hand.
class Opponent {
 public:
  /// Must not outlive `view` or `hand`, of which it reads only what lies open.
  Opponent(const SeatView& view, Seat seat, const Hand& hand);
  Opponent(const SeatView& view, Seat seat) : Opponent(view, seat, view.round().hand(seat)) {}

  /// The kinds that it cannot win on now, by furiten.
  [[nodiscard]] KindSet safe() const { return safe_; }
  /// What dealing in would cost, roughly.
  [[nodiscard]] double cost() const;

  /// For `Model::tenpai` and `Model::wait`.
  [[nodiscard]] Features tenpai_features() const;
  [[nodiscard]] Features wait_features(Kind kind) const;

 private:
  void read_log();
  void add_melds(Features& features) const;
  void add_shapes(Kind kind, Features& features) const;
  void add_neighbours(Kind kind, Features& features) const;
  /// Counts the pairs of unseen tiles, `first` and `second` ranks from `kind`, with which the
  /// opponent could wait on `kind`.
  [[nodiscard]] double ways(Kind kind, int first, int second) const;
  [[nodiscard]] bool may_be_flush(int suit) const;

  const SeatView* view_;
  Seat seat_;
  const Hand* hand_;
  KindSet safe_;
  /// The safe kinds, and all others that it has let pass since its hand last changed.
  KindSet passed_;
  /// Its first six discards, and the last two that did not come straight from the wall.
  KindSet early_;
  KindSet last_from_hand_;
  KindSet before_last_from_hand_;
  std::array<int, kSuits + 1> discards_by_suit_{};
  KindSet melded_;
  int calls_ = 0;
  int honour_han_ = 0;
  int dora_ = 0;
};

/// The danger from all opponents, for the kinds that the seat holds.
class Threats {
 public:
  struct Threat {
    Seat seat;
    double tenpai;
    double cost;
    /// If it is tenpai, the chance that it wins on each kind.
    std::array<double, kKinds> waits;
    /// For each such win, the logits of `kRoughValues`.
    std::array<std::array<float, kRoughValues.size()>, kKinds> values;
  };

  Threats(const SeatView& view, const Model& model);

  /// In turn order from the seat.
  [[nodiscard]] std::span<const Threat> all() const { return {threats_.data(), threats_.size()}; }
  /// The chance of each way to deal in, by `others_win`.
  [[nodiscard]] std::array<float, kOthersWins> deal_ins(Kind kind) const;
  /// The chance of dealing in.
  [[nodiscard]] double danger(Kind kind) const;
  /// The points that a discard loses on average.
  [[nodiscard]] double expected_loss(Kind kind) const;
  /// The mean chance of dealing in if an opponent were tenpai, which tells how safe the tile will
  /// be later.
  [[nodiscard]] double exposure(Kind kind) const;
  /// The opponent with the highest chance of tenpai times the cost of its win.
  [[nodiscard]] const Threat& worst() const;
  /// The expected number of opponents in tenpai.
  [[nodiscard]] double tenpai() const;

 private:
  StaticVector<Threat, kMaxPlayers - 1> threats_;
};

}  // namespace parlor::mahjong::bot
