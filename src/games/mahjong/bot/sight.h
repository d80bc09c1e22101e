#pragma once

#include "games/mahjong/play.h"
#include "games/mahjong/result.h"

namespace parlor::mahjong::bot {

/// The table as one seat sees it. Of the other hands, the bots read only what lies open.
class Sight {
 public:
  /// Must not outlive `play`.
  Sight(const Play& play, Seat seat);

  [[nodiscard]] const Play& play() const { return *play_; }
  [[nodiscard]] const Round& round() const { return play_->round(); }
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
  /// How many indicators point to the kind.
  [[nodiscard]] int dora(Kind kind) const { return dora_[kind]; }
  [[nodiscard]] KindSet dora() const { return dora_kinds_; }
  /// The han of a triplet of this kind in that seat's hand, dora aside.
  [[nodiscard]] int honour_han(Kind kind, Seat seat) const;
  /// How many more draws the seat can expect.
  [[nodiscard]] double draws_left() const;
  /// What the hand comes to if the seat says this ron or tsumo, and nobody else says anything.
  [[nodiscard]] Result result_by(const Action& win) const;

 private:
  const Play* play_;
  Seat seat_;
  std::array<int, kKinds> unseen_;
  KindSet live_;
  std::array<int, kKinds> dora_{};
  KindSet dora_kinds_;
};

constexpr KindSet kinds_of_suit(int suit) { return KindSet(0b111111111) << (suit * kRanks); }

/// The kind so many ranks higher in the same suit, if there is one.
constexpr KindSet shifted(Kind kind, int ranks) {
  const int rank = rank_of(kind) + ranks;
  return is_honour(kind) || rank < 1 || rank > kRanks ? KindSet() : KindSet::of(kind + ranks);
}

/// The kinds one rank from any of these.
constexpr KindSet beside(KindSet kinds) {
  return (kinds & KindSet::in_each_suit(0b011111111)) << 1 |
         (kinds & KindSet::in_each_suit(0b111111110)) >> 1;
}

/// These kinds, and all within two ranks of them.
constexpr KindSet within_two(KindSet kinds) { return kinds | beside(kinds | beside(kinds)); }

/// The way from a suited kind to the five, 1 or -1. Features are laid out along it, so that they
/// serve both halves of a suit.
constexpr int inward(Kind kind) { return rank_of(kind) <= 5 ? 1 : -1; }
/// 0 for an honour, 1 for a terminal, and so on to 5 for a five.
constexpr int depth_of(Kind kind) {
  return is_honour(kind) ? 0 : std::min(rank_of(kind), kRanks + 1 - rank_of(kind));
}

}  // namespace parlor::mahjong::bot
