#pragma once

#include "games/mahjong/game.h"
#include "games/mahjong/rules/result.h"

namespace parlor::mahjong::bot {

/// The table as one seat sees it. Of the other hands, the bots read only what lies open.
class SeatView {
 public:
  /// Must not outlive `game`.
  SeatView(const MahjongGame& game, Seat seat);
  /// For a typed hand, of whose table no more is known than this.
  SeatView(const MahjongGame& game, Seat seat, const std::array<int, kKinds>& unseen,
           std::span<const Kind> indicators, double draws_left);

  [[nodiscard]] const MahjongGame& game() const { return *game_; }
  [[nodiscard]] const Round& round() const { return game_->round(); }
  [[nodiscard]] const Ruleset& rules() const { return round().rules(); }
  [[nodiscard]] Seat seat() const { return seat_; }
  [[nodiscard]] const Hand& hand() const { return round().hand(seat_); }

  [[nodiscard]] int unseen(Kind kind) const { return unseen_[kind]; }
  [[nodiscard]] int unseen(KindSet kinds) const {
    int tiles = 0;
    for (const Kind kind : kinds) tiles += unseen_[kind];
    return tiles;
  }
  /// The kinds of which some tile is unseen.
  [[nodiscard]] KindSet live() const { return live_; }
  [[nodiscard]] std::span<const Kind> indicators() const {
    return {indicators_.data(), indicators_.size()};
  }
  /// How many indicators point to the kind.
  [[nodiscard]] int dora(Kind kind) const { return dora_[kind]; }
  [[nodiscard]] KindSet dora() const { return dora_kinds_; }
  /// The han of a triplet of this kind in that seat's hand, dora aside.
  [[nodiscard]] int honour_han(Kind kind, Seat seat) const;
  /// How many more draws the seat can expect.
  [[nodiscard]] double draws_left() const { return draws_left_; }
  /// The result of the hand if the seat declares this ron or tsumo, and nobody else claims the
  /// tile.
  [[nodiscard]] HandResult result_by(const Action& win) const;

 private:
  void add_indicator(Kind indicator);

  const MahjongGame* game_;
  Seat seat_;
  std::array<int, kKinds> unseen_;
  KindSet live_;
  std::array<int, kKinds> dora_{};
  KindSet dora_kinds_;
  StaticVector<Kind, kMaxKans + 1> indicators_;
  double draws_left_;
};

}  // namespace parlor::mahjong::bot
